"""Lesson 17's form: upload or pick a table, and choose the series in it."""

import hashlib
from dataclasses import replace
from typing import Any, ClassVar

import ipywidgets as widgets
import pandas as pd

from helpers.tables.missing_codes import likely_codes
from helpers.tables.reading_options import several
from helpers.text import listed, sentences, suggestion, tr, tr_later
from helpers.widgets.kernel import when_cell_runs_again
from helpers.widgets.safeguards import safeguards
from line_to_net.lab import files
from line_to_net.lab.choices import require_answers
from line_to_net.lab.questions import about_codes
from line_to_net.lab.series_layouts import WHOLE_TABLE, series_in
from line_to_net.lab.series_study import (
    NoCalendarError,
    SeriesStudy,
    about_odd_values,
    about_steps,
    in_steps,
    prepare_series,
    time_names,
)
from line_to_net.lab.table_form import TableForm

_ANSWERS = ("missing", "real", "gaps", "consecutive", "period")  # Each is about one series.


class SeriesForm(TableForm):
    labels: ClassVar = {"file": tr_later("Data"), "value": tr_later("Series to forecast")}
    examples: ClassVar = list(files.SERIES_EXAMPLES)
    memory_file = files.SERIES_MEMORY

    def __init__(self, typed: dict[str, Any], seed: int, reading: dict[str, Any]) -> None:
        super().__init__(typed, seed, reading)
        self.controls = {name: widgets.Dropdown() for name in self.labels}
        self.forget = widgets.Button(description=tr("Ask me again"))
        top, choice = self._row("file", self.upload), self._row("value", self.forget)
        self.children = [safeguards(), top, self._first_rows, choice]
        self.children += (self._questions, self._message)
        self._read()
        self._fill()
        self.upload.observe(lambda _: self._open(self._uploaded(self.upload)), "value")
        self.controls["file"].observe(lambda change: self._open(change.new), "value")
        self.controls["value"].observe(lambda change: self._choose(change.new), "value")
        self.forget.on_click(lambda _: self._choose(self._value))
        when_cell_runs_again(self.close)

    def study(self) -> SeriesStudy:
        """The chosen series, ready for the report."""
        study = self._screened()
        require_answers(self.questions)
        assert study is not None
        return replace(study, files=self._files_used)

    @property
    def _value(self) -> str | None:
        """The typed or saved choice, or else the only series that there is."""
        if "value" in self._typed:
            return self._typed["value"]
        if self._saved.get("value") in self._found:
            return self._saved["value"]
        return next(iter(self._found)) if len(self._found) == 1 else None

    def _screened(self) -> SeriesStudy | None:
        """The study, or else None, with `questions` to answer first."""
        found, choices = self._chosen(), self._saved | self._typed
        missing, real, gaps = (
            [*self._saved.get(key, []), *several((self._reading | self._typed).get(key, ()))]
            for key in ("missing", "real", "gaps")
        )
        found = found.mask(found.isin(self._saved.get("missing", [])))
        try:
            series, period, notes = in_steps(found, choices.get("consecutive", False))
            series = series.mask(pd.Index(time_names(series.index)).isin([*map(str, gaps)]))
            codes = likely_codes(series.to_frame(found.name or tr("value")))
            self.questions = about_codes(codes, missing, real) or about_odd_values(
                series, gaps, real
            )
            if self.questions:
                return None
            if unused := [*self._saved.get("missing", []), *gaps]:
                notes.append(
                    tr("Cells that say {codes} were read as missing.", codes=listed(unused))
                )
            period, steps = choices.get("period", period), choices.get("steps")
            series = series.rename(found.name)
            return prepare_series(series, self._source, self._seed, period, steps, notes)
        except ValueError as error:
            if isinstance(error, NoCalendarError) and not choices.get("consecutive"):
                self.questions = [about_steps(str(error), self._typed.get("period"))]
                return None
            refusal = tr("Cannot study {source}.", source=self._source)
            raise ValueError(sentences(refusal, str(error))) from None

    def _chosen(self) -> pd.Series:
        if self._unread:
            raise ValueError(self._unread)
        if not self._found:
            raise ValueError(tr("No column of {source} holds values.", source=self._source))
        if (name := self._value) is None:
            raise ValueError(tr("Choose the series to forecast."))
        if name not in self._found:
            missing = tr("There is no series called '{name}'.", name=name)
            raise ValueError(sentences(missing, suggestion(name, self._found)))
        # A row's name says where it was measured. Only the table's title says what.
        title = "" if name in self._table else self._table.attrs.get("title", "")
        return self._found[name].rename(": ".join(filter(None, [title, name])))

    def _read(self) -> None:
        super()._read()
        self._found = {} if self._unread else series_in(self._table)
        # A file that was corrected or extended is asked about afresh.
        digest = hashlib.sha256(self._table.to_csv(lineterminator=" ").encode()).hexdigest()[:16]
        if self._saved.get("digest", digest) != digest:
            self._saved = {key: each for key, each in self._saved.items() if key not in _ANSWERS}
        self._saved = self._saved | {"digest": digest}

    def _open(self, file: str | None) -> None:
        if file and not self._filling:
            self._memory["file"] = file
            self._read()
            self._change({})

    def _choose(self, value: str | None) -> None:
        if not self._filling:
            self._change(dict.fromkeys(_ANSWERS) | {"value": value})

    def _fill_controls(self) -> None:
        shown = {
            "file": ([*self.examples, *files.own_files(), self._file], self._file),
            "value": (list(self._found), self._value if self._value in self._found else None),
        }
        self._show_controls(shown, {("value", WHOLE_TABLE): tr("(the whole table)")})
        self.forget.layout.display = None if self._saved.keys() & _ANSWERS else "none"

    def _status(self) -> tuple[list[str], list[str]]:
        study = self._screened()
        return [repr(study), *study.notes] if study else [], []
