"""Reads a student's own table from a CSV, TSV, XLSX or XLS file, and says what it did."""

import glob
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO, Any

import pandas as pd

from helpers.tables import cells, long_files
from helpers.tables.column_types import Column
from helpers.tables.frame import typed_table
from helpers.tables.missing_codes import advice_on_codes
from helpers.tables.reading_options import Settings, several
from helpers.tables.table import cut_out
from helpers.text import joined, listed, number, one_of, suggestion, tr, tr_plural, whole_number

UPLOADS = Path("uploads")  # Where lesson 15's form saves a file.
Source = str | os.PathLike[str] | IO[bytes]
Codes = str | float | Mapping[str, Any]


def read_table(
    source: Source,
    *,
    sheet: str | int | None = None,
    decimal: str | Mapping[str, str] | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    missing: Codes | Iterable[Codes] = (),
    text: str | Iterable[str] | bool = (),
    header: int | Iterable[int] | None = None,
    skip: int | Iterable[int] = (),
    total: bool | None = None,
) -> pd.DataFrame:
    """The table in a file, with its rows labelled from 1.

    `source` is a path, or a binary file object such as an upload. What was done is printed, and
    kept in `table.attrs["reading"]`. Most files need no other argument; when one does, the error
    says which. Rows are counted as in the file, from 1.

    sheet: a workbook's sheet, by name or number.
    decimal: "." or ",", for numbers such as 1.234 that could be read either way, or a mark for
        single columns, such as {"price": ","}.
    encoding: for text that is not UTF-8, UTF-16 or Windows-1252, such as "cp1251".
    separator: the sign between cells, such as ";".
    missing: more codes for a missing value, such as -200 or ["?", "not measured"], or for
        single columns, such as {"age": 99}.
    text: the names of columns to keep as they are written, or True for all.
    header: the row or rows that hold the column names, or False if there are none.
    skip: rows to leave out.
    total: True sets a last row aside that may be a total, and False keeps every row.
    """
    for mark in decimal.values() if isinstance(decimal, Mapping) else [decimal]:
        one_of("decimal", mark, (".", ",", None))
    one_of("total", total, (True, False, None))
    if separator is not None and not (isinstance(separator, str) and len(separator) == 1):
        raise ValueError(
            tr('separator must be one character, such as ";". It is {value!r}.', value=separator)
        )
    path = (
        source if isinstance(source, str | os.PathLike) else getattr(source, "name", tr("the file"))
    )
    name = PureWindowsPath(str(path)).name  # Splits at either kind of slash.
    try:
        settings = Settings(
            decimal=decimal,
            missing=several(missing),
            text=[] if isinstance(text, bool) else [str(each) for each in several(text or None)],
            header=None
            if header is None
            else _positions("header", () if header is False else header),
            skipped=_positions("skip", skip),
            total=total,
        )
        read = partial(cells.read_rows, sheet=sheet, encoding=encoding, separator=separator)
        columns, title, how, notes = _columns(_read_bytes(source), read, settings, text is True)
        names = [column.name for column in columns]
        for each in settings.named_columns():
            if each not in names:
                raise ValueError(
                    tr(
                        "It has no column '{name}'. {hint}",
                        name=each,
                        hint=suggestion(str(each), names),
                    )
                )
        table = typed_table(
            columns, replace(settings, text=names) if text is True else settings, notes
        )
        del columns
    except ValueError as error:
        raise ValueError(tr("Cannot read {name}. {reason}", name=name, reason=error)) from None
    table.attrs["title"] = title
    _give_account(table, name, how, notes, settings)
    return table


def _columns(
    data: bytes, read: Callable[[bytes], cells.Content], settings: Settings, all_text: bool
) -> tuple[list[Column], str, str, list[str]]:
    """The file's columns, its title, a label for its format, and notes on what was left out."""
    is_long = len(data) >= long_files.SHORTEST and not data.startswith(cells.WORKBOOKS)
    if is_long and not (all_text or settings.skipped):
        with suppress(ValueError):  # Anything odd is read cell by cell, which names the row.
            rows, how, separator = read(long_files.ends_of(data))
            notes = _notes_on(settings, len(rows))
            ends, title = cut_out(rows, settings, notes)
            return long_files.filled(ends, data, separator), title, how, notes
    rows, how, _ = read(data)
    notes = _notes_on(settings, len(rows))
    return *cut_out(rows, settings, notes), how, notes


def _notes_on(settings: Settings, length: int) -> list[str]:
    """What the settings leave out of a file of `length` rows."""
    for argument, rows in (("skip", settings.skipped), ("header", settings.header)):
        if rows and rows[-1] >= length:
            raise ValueError(
                tr(
                    "{argument} names row {row}, which is past the end.",
                    argument=argument,
                    row=rows[-1] + 1,
                )
            )
    notes = []
    if skipped := settings.skip_also([]):
        notes.append(
            tr_plural(
                "Row {rows} was skipped.",
                "Rows {rows} were skipped.",
                len(skipped),
                rows=joined(skipped),
            )
            if len(skipped) < 9
            else tr("{count} rows were skipped.", count=len(skipped))
        )
    if settings.codes():
        notes.append(
            tr("Cells that say {codes} were read as missing.", codes=listed(settings.codes()))
        )
    for each in settings.missing:
        for name, codes in each.items() if isinstance(each, Mapping) else ():
            notes.append(
                tr(
                    "In '{name}', cells that say {codes} were read as missing.",
                    codes=listed(several(codes)),
                    name=name,
                )
            )
    return notes


def _give_account(
    table: pd.DataFrame, name: str, how: str, notes: list[str], settings: Settings
) -> None:
    details = [*notes]
    if len(gaps := table.isna().sum().loc[lambda count: count > 0]):
        details.append(
            tr_plural(
                "{total} value is missing, in {columns}.",
                "{total} values are missing, in {columns}.",
                int(gaps.sum()),
                total=number(gaps.sum(), ","),
                columns=listed(gaps.index, 3),
            )
        )
    length = tr_plural(
        "{rows} row was read from {name} ({how}).",
        "{rows} rows were read from {name} ({how}).",
        len(table),
        rows=number(len(table), ","),
        name=name,
        how=how,
    )
    width = tr_plural(
        "The table has {count} column.", "The table has {count} columns.", table.shape[1]
    )
    rest = " ".join([*details, advice_on_codes(table, settings.missing) or ""])
    table.attrs |= {"reading": f"{length} {width}\n{rest}".strip(), "reading_notes": notes}
    print(table.attrs["reading"])


def _read_bytes(source: Any) -> bytes:
    if isinstance(source, str | os.PathLike):
        with _find(Path(source).expanduser()).open("rb") as file:
            return _read_bytes(file)
    if not hasattr(source, "read") or isinstance(source.read(0), str):
        raise TypeError(
            tr('read_table needs a path, such as "my_data.csv", or a file opened as "rb".')
        )
    cells.refuse_too_large(size=source.seek(0, os.SEEK_END))
    source.seek(0)  # A cell that is run again reads the same upload again.
    return source.read()


def _find(path: Path) -> Path:
    """The file itself, or else the upload of that name."""
    if path.is_file():
        return path
    folders = [path.parent, UPLOADS] if path.parent == Path() else [path.parent]
    if UPLOADS in folders and (upload := UPLOADS / path).is_file():
        # The form numbers a second upload of the same name, and that may be the one that is meant.
        if copies := sorted(UPLOADS.glob(f"{glob.escape(path.stem)} ([0-9]*){path.suffix}")):
            paths = listed(each.as_posix() for each in (upload, *copies))
            raise ValueError(
                tr("It was uploaded more than once. Choose from {names}.", names=paths)
            )
        return upload
    tables = [file.name for folder in folders for file in folder.glob("*.[cCtTxX][sSxXlL]*")]
    hint = suggestion(path.name, tables) if tables else tr("Check the name and the folder.")
    raise FileNotFoundError(
        tr("There is no file called '{name}' there. {hint}", name=path.name, hint=hint)
    )


def _positions(argument: str, rows: Any) -> list[int]:
    return sorted({whole_number(argument, row, 1) - 1 for row in several(rows)})
