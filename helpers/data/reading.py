"""Reads a student's own table from a CSV, TSV, XLSX or XLS file, and says what it did."""

import os
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import IO, Any

import numpy as np
import pandas as pd

from helpers.data import cells, kinds
from helpers.data.columns import Column
from helpers.data.layout import Layout, find_layout
from helpers.data.totals import count_total_rows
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
    name = _file_name(source)
    try:
        data = _read_bytes(source)
        if cells.is_workbook(data):
            grid = cells.open_workbook(data, sheet)
        else:
            grid = cells.open_text(data, encoding, separator)
        codes = [str(code).strip() for code in _several(missing)]
        skipped = _row_positions("skip", skip, grid)
        grid.cells[skipped] = ""
        if header is not None:
            header = [] if header is False else _row_positions("header", header, grid)
        cell_kinds = _classify(grid.cells, codes)
        layout = find_layout(grid, cell_kinds, header)
        columns = _columns(grid, cell_kinds, layout)
        if isinstance(text, bool):
            text = [column.name for column in columns if text]
        table = _typed_table(columns, decimal, codes, _several(text), total)
    except ValueError as error:
        raise ValueError(f"Cannot read {name}. {error}") from None
    table.attrs["reading"] = _account(name, table, grid, layout, columns, skipped)
    print(table.attrs["reading"])
    return table


def _several(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [] if value is None else [value]


def _file_name(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return PureWindowsPath(source).name  # Splits at either kind of slash.
    if not hasattr(source, "read"):
        raise TypeError(
            'read_table needs the path of a file, as in read_table("my_data.csv"). '
            f"It was given a {type(source).__name__}."
        )
    return PureWindowsPath(str(getattr(source, "name", "the file"))).name


def _read_bytes(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        if not path.is_file():
            tables = [file.name for file in path.parent.glob("*.[cCtTxX][sSxXlL]*")]
            hint = suggestion(path.name, tables) if tables else "Check the name and the folder."
            raise FileNotFoundError(f"There is no file called '{path.name}' there. {hint}")
        with path.open("rb") as file:
            return _read_bytes(file)
    cells.refuse_past(cells.MOST_BYTES, source.seek(0, os.SEEK_END), "bytes")
    source.seek(0)  # A cell that is run again reads the same upload again.
    data = source.read()
    if isinstance(data, str):
        raise TypeError('Give read_table the path, or a file opened with "rb".')
    if len(data) < 4:
        raise ValueError("It is empty.")
    return data


def _row_positions(argument: str, rows: Any, grid: cells.Sheet) -> list[int]:
    positions = sorted({whole_number(argument, row, 1) - 1 for row in _several(rows)})
    if positions and positions[-1] >= len(grid.cells):
        raise ValueError(f"{argument} names row {positions[-1] + 1}, which is past the end.")
    return positions


def _classify(grid: np.ndarray, codes: list[str]) -> np.ndarray:
    found = np.zeros(grid.shape, dtype=np.uint8, order="F")
    for at, column in enumerate(grid.T):
        found[:, at] = kinds.classify(column)
        for code in filter(None, codes):
            found[column == code, at] = kinds.MISSING
    return found


def _columns(grid: cells.Sheet, cell_kinds: np.ndarray, layout: Layout) -> list[Column]:
    """The columns that have a name or any content, each under a name of its own."""
    body = layout.body
    for (top, left), (bottom, _) in grid.merged:  # A label merged down belongs to each row.
        if body[0] <= top <= body[-1] and left < grid.cells.shape[1]:
            for array in (grid.cells, cell_kinds):
                array[top : bottom + 1, left] = array[top, left]
    columns: dict[str, Column] = {}
    for at, given in enumerate(layout.names):
        if not given and not cell_kinds[body, at].any():
            continue
        name, copy = given or f"V{len(columns) + 1}", 1
        stem = name
        while name in columns or (name != given and name in layout.names):
            copy += 1
            name = f"{stem} ({copy})"
        columns[name] = Column(name, grid.cells[body, at], cell_kinds[body, at], body)
        if given and name != given:
            columns[name].notes.append(f"Another column called '{given}' is now '{name}'.")
    return list(columns.values())


def _typed_table(
    columns: list[Column],
    decimal: str | None,
    codes: list[str],
    text: list[Any],
    total: bool | None,
) -> pd.DataFrame:
    names = [column.name for column in columns]
    text = [str(name) for name in text]
    for name in text:
        if name not in names:
            raise ValueError(f"It has no column '{name}'. {suggestion(name, names)}")
    numeric = [column for column in columns if column.name not in text and column.holds_numbers()]
    marks = {column.own_mark() for column in numeric} - {None}
    numeric_codes = pd.to_numeric([code.replace(",", ".") for code in codes], errors="coerce")
    for column in numeric:
        column.read_numbers(decimal, next(iter(marks)) if len(marks) == 1 else None, numeric_codes)
    size = len(columns[0].rows) - (count_total_rows(columns) if total is None else bool(total))
    values = {
        column.name: column.text(size, codes) if column.name in text else column.values(size, codes)
        for column in columns
    }
    return pd.DataFrame(values).set_axis(pd.RangeIndex(1, size + 1))


def _account(
    name: str,
    table: pd.DataFrame,
    grid: cells.Sheet,
    layout: Layout,
    columns: list[Column],
    skipped: list[int],
) -> str:
    """One line on how the file was read, and one on whatever was set aside or changed."""

    def quoted(row: int) -> str:
        first = kinds.as_written(next(filter(None, grid.cells[row])))
        return f"row {row + 1} ('{first if len(first) <= 30 else first[:29] + '…'}')"

    how = grid.notes + ["decimal commas"] * any("," in column.marks for column in columns)
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}"
    first_line = f"Read {size} from {name}" + (f" ({', '.join(how)})." if how else ".")
    notes = []
    if len(layout.header) > 1:
        notes.append(f"Rows 1 to {layout.header[-1] + 1} are titles and column names.")
    notes += [f"Set aside {quoted(row)} as a total." for row in layout.body[len(table) :]]
    if layout.footer:
        more = f" and {len(layout.footer) - 1} more" if len(layout.footer) > 1 else ""
        notes.append(f"Set aside {quoted(layout.footer[0])}{more} as notes.")
    if skipped:
        notes.append(f"Skipped {counted(len(skipped), 'row')}.")
    gaps = table.isna().sum()
    if blank := gaps.index[gaps == len(table)].tolist():
        notes.append(f"No values in {listed(blank)}.")
    if len(some := gaps[(gaps > 0) & (gaps < len(table))]):
        notes.append(f"{counted(int(some.sum()), 'missing value')} in {listed(some.index, 3)}.")
    notes += dict.fromkeys(note for column in columns for note in column.notes)
    if (code := _likely_missing_code(table)) is not None:
        notes.append(f"If {code:g} stands for a missing value, pass missing={code:g}.")
    return "\n".join(filter(None, [first_line, " ".join(notes)]))


def _likely_missing_code(table: pd.DataFrame) -> float | None:
    """A round negative number that repeats far below everything else in its column."""
    for _, column in table.select_dtypes("number").items():
        lowest = column.min()
        is_round = lowest in (-99, -999, -9999) or (-np.inf < lowest < 0 and lowest % 100 == 0)
        if is_round and (column == lowest).sum() == (column < lowest / 2).sum() > 1:
            return float(lowest)
    return None
