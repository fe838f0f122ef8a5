"""Lesson 15's form: upload or pick a table, choose its columns, and answer its questions."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from html import escape
from typing import Any, ClassVar

import ipywidgets as widgets
import pandas as pd

from helpers.tables.traps import holds_numbers
from helpers.text import listed, sentences, tr, tr_later, tr_plural
from helpers.widgets.kernel import when_cell_runs_again
from helpers.widgets.safeguards import safeguards
from line_to_net.lab import files, new_rows, screening
from line_to_net.lab.choices import GROWING, Choices, require_answers
from line_to_net.lab.preparing import MOST_ROWS, as_chosen, prepare
from line_to_net.lab.roles import Roles, assign_roles
from line_to_net.lab.saved_choices import ANSWERS, FOR_ONE_RESPONSE, Saved, for_columns
from line_to_net.lab.study import Study
from line_to_net.lab.table_form import TableForm, upload_button, with_gaps

LABELS = {
    "file": tr_later("Data"),
    "response": tr_later("Response"),
    "classify": tr_later("Classify"),
    "inputs": tr_later("Inputs"),
    "categories": tr_later("Categories"),
    "groups": tr_later("Groups"),
    "time": tr_later("Time"),
    "new_rows": tr_later("New rows to predict"),
}
TIPS = tr_later(
    "Hold Ctrl (⌘ on a Mac) and click, to add or remove one column. If an upload does nothing, "
    "put the file in this notebook's folder, run this cell, and pick it from the list."
)
MOST_REASONS = 10


class DataForm(TableForm):
    labels = LABELS
    examples: ClassVar = list(files.EXAMPLES)
    memory_file = files.MEMORY

    def __init__(
        self,
        typed: dict[str, Any],
        seed: int,
        reading: dict[str, Any],
        reading_new_rows: dict[str, Any],
    ) -> None:
        super().__init__(typed, seed, reading)
        self._reading_new_rows = reading_new_rows
        self.upload_new_rows = upload_button()
        lists = ("inputs", "categories", "groups", "time")
        self.controls = {
            "file": widgets.Dropdown(),
            "response": widgets.Dropdown(),
            "classify": widgets.Checkbox(description=tr("its values are classes"), indent=False),
            **{name: widgets.SelectMultiple(rows=6, layout={"width": "12em"}) for name in lists},
            "new_rows": widgets.Dropdown(),
        }
        self.ask_again = widgets.Button(
            description=tr("Forget my answers"), layout={"width": "auto"}
        )
        self.children = [
            safeguards(),
            self._row("file", self.upload),
            self._first_rows,
            self._row("response", "classify"),
            self._row(*lists),
            widgets.HTML(f'<div style="line-height: 1.4"><small>{escape(tr(TIPS))}</small></div>'),
            self._row("new_rows", self.upload_new_rows, self.ask_again),
            self._questions,
            self._message,
        ]
        self._read()
        self._fill()
        self.upload.observe(lambda _: self._open(self._uploaded(self.upload)), "value")
        self.upload_new_rows.observe(self._on_new_rows, "value")
        self.ask_again.on_click(lambda _: self._change(dict.fromkeys(ANSWERS)))
        for name, control in self.controls.items():
            control.observe(lambda change, name=name: self._on_choice(name, change), "value")
        when_cell_runs_again(self.close)

    def study(self, most_rows: int = MOST_ROWS) -> Study:
        """The chosen data, ready for the report. A longer table is cut to `most_rows`."""
        study = self._prepared(most_rows)
        require_answers(study.questions)
        self._new_rows_for(study)  # A bad file stops the notebook here, before any training.
        return replace(study, files=self._files_used)

    def new_rows(self) -> pd.DataFrame:
        """The file of new rows that is chosen in the form, or else one typical row."""
        return self._new_rows_for(self._prepared())

    def _choices(self) -> dict[str, Any]:
        """The fields of `Choices` that are in force."""
        start = files.EXAMPLES[self._file][1] if self._file in files.EXAMPLES else {}
        made: Saved = {"response": None} | start | self._saved
        if made["response"] != self._typed.get("response", made["response"]):
            made = {key: value for key, value in made.items() if key not in FOR_ONE_RESPONSE}
        lists = {key: [*self._typed.get(key, []), *made.get(key, [])] for key in GROWING}
        made |= self._typed | lists
        return {field.name: made[field.name] for field in fields(Choices) if field.name in made}

    def _prepared(self, most_rows: int = MOST_ROWS) -> Study:
        if self._unread:
            raise ValueError(self._unread)
        settings: Saved = {"source": self._source, "seed": self._seed, "most_rows": most_rows}
        try:
            return prepare(self._table, **settings | self._choices())
        except ValueError as error:
            cannot = tr("Cannot study {source}.", source=self._source)
            raise ValueError(sentences(cannot, str(error))) from None

    def _roles(self) -> Roles | None:
        """None while something stands in the way. The message then says what."""
        choices = Choices(**self._choices())
        with suppress(ValueError):
            if choices.response in self._table:
                return assign_roles(as_chosen(self._table, choices)[0], choices)
        return None

    def _read(self) -> None:
        super()._read()
        if not self._unread:
            self._saved = for_columns(self._saved, list(self._table))

    def _new_rows_for(self, study: Study) -> pd.DataFrame:
        if not (file := self._saved.get("new_rows")):
            row = study.typical_row()
            return row.set_axis(study.names[row.index])
        codes = self._choices()["missing"]
        marks = self._table.attrs.get("decimal", {})
        options = {"missing": [code for code in codes if isinstance(code, str)]}
        options |= self._reading_new_rows
        like_the_data = {"decimal": {name: marks[name] for name in study.inputs if name in marks}}
        try:
            try:
                table = files.read_quietly(file, like_the_data | options)
            except ValueError:  # It may plainly use the other decimal mark.
                table = files.read_quietly(file, options)
            return new_rows.checked(study, with_gaps(table, codes))
        except (ValueError, OSError) as error:
            cannot = tr("The new rows in {source} cannot be used.", source=files.name_of(file))
            where = tr(
                "A setting for that file goes inside new_rows=dict(...), in the cell that makes "
                "the form. To go on without it, choose the typical row."
            )
            raise ValueError(sentences(cannot, str(error), where)) from None

    def _on_new_rows(self, _: Any) -> None:
        if path := self._uploaded(self.upload_new_rows):
            self._change({"new_rows": path})

    def _open(self, file: str | None) -> None:
        if not file:
            return
        # A new file starts from the choices in force. They fall away unless it is a corrected copy.
        if self._file not in files.EXAMPLES and file not in files.EXAMPLES:
            self._memory["choices"].setdefault(file, self._saved)
        self._memory["file"] = file
        self._read()
        self._change({})

    def _on_choice(self, name: str, change: Any) -> None:
        if self._filling:
            return
        if name == "file":
            self._open(change.new)
        elif name == "response":
            self._change(dict.fromkeys(FOR_ONE_RESPONSE) | {name: change.new})
        elif name == "inputs":
            old, new, choices = set(change.old), set(change.new), self._choices()
            added = (set(choices["added"]) | (new - old)) & new
            removed = (set(choices["removed"]) | (old - new)) - new
            self._change({"added": sorted(added), "removed": sorted(removed)})
        else:  # An emptied list is no answer, so the form asks again.
            value = list(change.new) if isinstance(change.new, tuple) else change.new
            self._change({name: value or None})

    def _change(self, changes: Mapping[str, Any]) -> None:
        response = self._choices()["response"]
        stale = dict.fromkeys(FOR_ONE_RESPONSE) if self._saved.get("response") != response else {}
        super()._change(stale | {"response": response, **changes})

    def _status(self) -> tuple[list[str], list[str]]:
        if self._choices()["response"] is None and not self._unread:
            count = len(self._table)
            read = tr_plural(
                "Read {count} row from {source}.",
                "Read {count} rows from {source}.",
                count,
                source=self._source,
            )
            return [read], [tr("Choose the response.")]
        study = self._prepared()
        self.questions = study.questions
        lines = [repr(study), study.row_account]
        alerts: list[str] = []
        if not study.questions:
            lines.append(study.relation_account)
        amounts = study.data[study.inputs].select_dtypes("number")
        codes = [
            n for n, c in amounts.items() if screening.may_be_coded_classes(c) and c.nunique() > 2
        ]
        if codes:
            lines.append(
                tr(
                    "The numbers in {names} are read as amounts. If they are codes, choose them "
                    "under Categories.",
                    names=listed(codes),
                )
            )
        for name, reason in list(study.set_aside.items())[:MOST_REASONS]:
            is_slip = screening.has_a_slip(self._table[name])
            (alerts if is_slip else lines).append(tr("Set aside: {reason}", reason=reason))
        if len(study.set_aside) > MOST_REASONS:
            lines.append(tr("The report lists the other columns that are set aside."))
        if self._saved.get("new_rows") and not study.questions:
            count = len(self._new_rows_for(study))
            lines.append(
                tr_plural("{count} new row is ready.", "{count:,} new rows are ready.", count)
            )
        return lines, alerts

    def _fill_controls(self) -> None:
        choices, columns = self._choices(), list(self._table.columns)
        response = choices["response"] if choices["response"] in columns else None
        others = [name for name in columns if name != response]
        if roles := self._roles():
            inputs, groups, time = roles.inputs, roles.relation.groups, roles.relation.time_columns
        else:
            inputs = choices.get("inputs") or choices["added"]
            groups = choices.get("groups") or []
            time = choices["time"] if isinstance(choices.get("time"), list) else []
        coded = [n for n in others if holds_numbers(c := self._table[n]) or screening.has_a_slip(c)]
        is_text = response is not None and not holds_numbers(self._table[response])
        own, new_file = files.own_files(), self._saved.get("new_rows", "")
        categories = choices.get("categories", [])
        # A name that the file lacks stays on offer, so that it can be cleared.
        shown = {
            "file": ([*self.examples, *own, self._file], self._file),
            "response": (columns, response),
            "inputs": ([*others, *inputs], tuple(inputs)),
            "categories": ([*coded, *categories], tuple(categories)),
            "groups": ([*others, *groups], tuple(groups)),
            "time": ([*others, *time], tuple(time)),
            "classify": (None, is_text or choices.get("classify") is True),
            "new_rows": (["", *own, new_file], new_file),
        }
        self._show_controls(shown, {("new_rows", ""): tr("(one typical row)")})
        self.controls["classify"].disabled |= is_text
        has_answers = any(key in self._saved for key in ANSWERS)
        self.ask_again.layout.display = None if has_answers else "none"
