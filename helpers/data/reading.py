"""Reads a student's own table from a CSV, TSV, XLSX or XLS file, and says what it did."""

import os
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import IO, Any

import pandas as pd

from helpers.data import cells, kinds
from helpers.data.layout import Layout, find_layout
from helpers.data.table import name_columns, typed_table
from helpers.numerics.columns import missing_code_note
from helpers.numerics.messages import counted, listed, suggestion, whole_number

Source = str | os.PathLike[str] | IO[bytes]


def read_table(
    source: Source,
    *,
    sheet: str | int | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    missing: str | float | Iterable[str | float] = (),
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
    decimal: "." or ",", for numbers such as 1.234 that could be read either way.
    encoding: for text that is not UTF-8, UTF-16 or Windows-1252, such as "cp1251".
    separator: the sign between cells, such as ";".
    missing: more codes for a missing value, such as -200 or ["?", "not measured"].
    text: the names of columns to keep as they are written, or True for all.
    header: the row or rows that hold the column names, or False if there are none.
    skip: rows to leave out.
    total: True sets the last row aside, and False keeps it.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",". It is {decimal!r}.')
    if separator is not None and len(separator) != 1:
        raise ValueError(f'separator must be one character, such as ";". It is {separator!r}.')
    path = source if isinstance(source, str | os.PathLike) else getattr(source, "name", "the file")
    name = PureWindowsPath(str(path)).name  # Splits at either kind of slash.
    try:
        grid = cells.open_sheet(_read_bytes(source), sheet, encoding, separator)
        skipped = _row_positions("skip", skip, grid)
        grid.cells[skipped] = ""
        if header is not None:
            header = [] if header is False else _row_positions("header", header, grid)
        codes = [str(code).strip() for code in _several(missing)]
        cell_kinds = kinds.classify(grid.cells, codes)
        layout = find_layout(grid, cell_kinds, header)
        columns = name_columns(grid.cells, cell_kinds, layout)
        if isinstance(text, bool):
            text = list(columns) if text else []
        table = typed_table(columns, decimal, codes, list(map(str, _several(text))), total)
    except ValueError as error:
        raise ValueError(f"Cannot read {name}. {error}") from None
    notes = [f"Skipped {counted(len(skipped), 'row')}."] if skipped else []
    notes += dict.fromkeys(note for column in columns.values() for note in column.notes)
    table.attrs["reading"] = _account(name, table, grid, layout, notes)
    print(table.attrs["reading"])
    return table


def _several(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [] if value is None else [value]


def _read_bytes(source: Any) -> bytes:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not path.is_file():
            tables = [file.name for file in path.parent.glob("*.[cCtTxX][sSxXlL]*")]
            hint = suggestion(path.name, tables) if tables else "Check the name and the folder."
            raise FileNotFoundError(f"There is no file called '{path.name}' there. {hint}")
        with path.open("rb") as file:
            return _read_bytes(file)
    if not hasattr(source, "read") or isinstance(source.read(0), str):
        raise TypeError('read_table needs a path, such as "my_data.csv", or a file opened as "rb".')
    cells.refuse_past(cells.MOST_BYTES, source.seek(0, os.SEEK_END), "bytes")
    source.seek(0)  # A cell that is run again reads the same upload again.
    return source.read()


def _row_positions(argument: str, rows: Any, grid: cells.Sheet) -> list[int]:
    positions = sorted({whole_number(argument, row, 1) - 1 for row in _several(rows)})
    if positions and positions[-1] >= len(grid.cells):
        raise ValueError(f"{argument} names row {positions[-1] + 1}, which is past the end.")
    return positions


def _account(
    name: str, table: pd.DataFrame, grid: cells.Sheet, layout: Layout, others: list[str]
) -> str:
    """One line on how the file was read, and one on whatever was set aside or changed."""

    def quoted(row: int) -> str:
        first = kinds.as_written(next(filter(None, grid.cells[row])))
        return f"row {row + 1} ('{first if len(first) <= 30 else first[:29] + '…'}')"

    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}"
    how = ", ".join(filter(None, grid.notes))
    notes = [f"Set aside {quoted(row)} as a total." for row in layout.body[len(table) :]]
    if len(layout.above) > 1:
        notes.insert(0, f"Rows 1 to {layout.above[-1] + 1} are titles and column names.")
    if len(layout.footer):
        more = f" and {len(layout.footer) - 1} more" if len(layout.footer) > 1 else ""
        notes.append(f"Set aside {quoted(layout.footer[0])}{more} as notes.")
    gaps = table.isna().sum()
    if blank := gaps.index[gaps == len(table)].tolist():
        notes.append(f"No values in {listed(blank)}.")
    if len(some := gaps[(gaps > 0) & (gaps < len(table))]):
        notes.append(f"{counted(int(some.sum()), 'missing value')} in {listed(some.index, 3)}.")
    second = " ".join(filter(None, [*notes, *others, missing_code_note(table)]))
    return f"Read {size} from {name}{f' ({how})' if how else ''}.\n{second}".strip()
