"""Opens a text file or a workbook as a grid of text cells, just as they lie."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np
import python_calamine as calamine
from bs4 import UnicodeDammit

from helpers.data.kinds import SURE_POINT, is_number
from helpers.numerics.messages import listed, suggestion

MOST_BYTES = 200_000_000
MOST_CELLS = 50_000_000
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_OTHER_FORMAT = re.compile(r'\s*(<[!?]|<(html|head|meta|style|table)|%PDF|[\[\s]*\{\s*")', re.I)
_INVISIBLE = "\0\x1a\u200b\ufeff"
# Older versions, conda-forge's among them, always load merged cells and lack this option.
_WITH_MERGES: dict[str, Any] = (
    {"load_merged_cells": True} if hasattr(calamine, "MergedCellsNotLoaded") else {}
)
_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx or CSV."


@dataclass
class Sheet:
    cells: np.ndarray  # Row i of the grid is row i + 1 of the file.
    lengths: np.ndarray  # How many cells each row had before it was padded.
    notes: list[str]
    merged: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)


def is_workbook(data: bytes) -> bool:
    # By content, since many a file called .xls is really text.
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def refuse_past(limit: int, size: int, unit: str) -> None:
    if size > limit:
        raise ValueError(
            f"It is too large: the limit is {MOST_BYTES // 10**6} MB (for a workbook, unpacked) "
            f"or {MOST_CELLS:,} cells, and it holds at least {size:,} {unit}. "
            "Save only the rows and columns that you need."
        )


def open_text(data: bytes, encoding: str | None, separator: str | None) -> Sheet:
    if encoding:
        try:
            text = data.decode(encoding)
        except (UnicodeError, LookupError) as error:
            raise ValueError(f"encoding={encoding!r} does not read it ({error}).") from None
    else:
        decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
        text, encoding = decoded.unicode_markup or "", decoded.original_encoding
    if _OTHER_FORMAT.match(text) or text.count("\0", 0, 400) > 9:
        raise ValueError(
            f"It is not a CSV, TSV or Excel table. {_SAVE_AGAIN} "
            'If it is text in an unusual encoding, name that, as in encoding="utf-16-le".'
        )
    text = _visible(text)
    if declared := re.match(r'"?sep=(.)[^\r\n]*', text, re.IGNORECASE):
        separator, text = separator or declared[1], text[declared.end() :]
    separator = separator or _find_separator(text)
    notes = [SEPARATORS[separator]] if separator in SEPARATORS else []
    if encoding != "utf-8":
        notes.append(f"{encoding} text")
    # A space after a closing quote is harmless, but the strict parser would stop at it.
    text = re.sub(rf'"(?<!"") +(?=[{re.escape(separator.strip(" "))}\r\n]|\Z)(?!")', '"', text)
    return Sheet(*_grid(_whole_rows(text, separator)), notes)


def open_workbook(data: bytes, sheet: str | int | None) -> Sheet:
    try:
        if data.startswith(b"PK"):
            _refuse_huge_archive(data)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            chosen = _choose_sheet(book, sheet)
            rows = chosen.to_python(skip_empty_area=False)
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
        raise ValueError(
            f"It is damaged, has a password, or is not a workbook. {_SAVE_AGAIN}"
        ) from None
    cells, lengths = _grid(list(map(_as_text, row)) for row in rows)
    return Sheet(cells, lengths, [f"sheet '{chosen.name}'"], chosen.merged_cell_ranges or [])


def _visible(text: str) -> str:
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return unicodedata.normalize("NFC", text)


def _rows(text: str, separator: str, strict: bool = False) -> Any:
    # StringIO would take four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _whole_rows(text: str, separator: str) -> Iterator[list[str]]:
    """The rows, or an error if a stray quotation mark would make one cell out of several rows."""
    reader, done, line = _rows(text, separator, strict=True), 0, 0
    try:
        for row in reader:
            for cell in row if reader.line_num > line + 1 else ():
                fits = 0 < cell.count(separator) == cell.count("\n") * (len(row) - 1)
                if fits and (len(row) > 2 or cell.startswith(separator)):
                    raise csv.Error
            yield row
            done, line = done + 1, reader.line_num
    except csv.Error:
        raise ValueError(
            f'Row {done + 1} has a quotation mark (") that does not close at the end of its cell. '
            "Correct it in the file."
        ) from None


def _find_separator(text: str) -> str:
    """The separator that cuts most rows into the same number of cells; NUL for one column."""
    lines = list(islice(filter(str.strip, text[:100_000].splitlines()), 200))
    if lines and not re.search("[,;|\t]", lines[0]) and all(map(is_number, lines[1:])):
        return "\0"  # Any commas are decimal commas.
    votes = {"\0": len(lines) / 4}
    for separator in SEPARATORS:
        rows = [row for row in _rows("\n".join(lines), separator) if len(row) > 1]
        if separator == ",":  # Cutting 1,5;2,5 at its commas leaves "5;2".
            rows = [row for row in rows if not re.search(r"\d[;\t]-?\d", " ".join(row))]
        if separator == " ":  # Words have spaces too, so only rows of numbers count.
            rows = [row for row in rows if max(votes, key=votes.__getitem__) == "\0"]
            rows = [row for row in rows if 2 * sum(map(is_number, row)) > len(row)]
        lengths = Counter(map(len, rows))
        votes[separator] = (max(lengths.values(), default=0) + len(rows)) / 2
    return max(votes, key=votes.__getitem__)


def _grid(rows: Iterable[list[str]]) -> tuple[np.ndarray, np.ndarray]:
    flat: list[str] = []
    lengths: list[int] = []
    for row in rows:
        flat += row
        lengths.append(len(row))
    width = max(lengths, default=0)
    refuse_past(MOST_CELLS, len(lengths) * width, "cells")
    cells = np.full((len(lengths), width), "", dtype=object, order="F")
    counts = np.array(lengths, dtype=int)
    cells[np.arange(width) < counts[:, None]] = np.fromiter(map(str.strip, flat), object, len(flat))
    return cells, counts


def _refuse_huge_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        refuse_past(MOST_BYTES, sum(part.file_size for part in archive.infolist()), "bytes")
        # One stray cell far down and to the right makes the reader reserve the whole rectangle.
        for part in archive.namelist():
            with archive.open(part) as xml:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', xml.read(4000))
            if corner:
                width = sum((letter - 64) * 26**i for i, letter in enumerate(corner[1][::-1]))
                refuse_past(MOST_CELLS, width * int(corner[2]), "cells")


def _choose_sheet(book: calamine.CalamineWorkbook, sheet: str | int | None) -> Any:
    names = book.sheet_names
    if sheet is not None:
        name = str(sheet)
        if name not in names and isinstance(sheet, int) and 1 <= sheet <= len(names):
            name = names[sheet - 1]
        if name not in names:
            raise ValueError(f"It has no sheet {sheet!r}. {suggestion(name, names)}")
        return book.get_sheet_by_name(name, **_WITH_MERGES)
    visible = [
        book.get_sheet_by_name(about.name, **_WITH_MERGES)
        for about in book.sheets_metadata
        if about.visible == calamine.SheetVisibleEnum.Visible
        and about.typ == calamine.SheetTypeEnum.WorkSheet
    ]
    used = [candidate for candidate in visible if candidate.height]
    if not used:
        raise ValueError("It is empty.")
    if len(used) > 1:
        raise ValueError(
            f"It has several sheets: {listed(each.name for each in used)}. "
            f"Choose one, as in sheet={max(used, key=lambda each: each.height).name!r}."
        )
    return used[0]


def _as_text(cell: Any) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0").replace(".", SURE_POINT)
    return _visible(str(cell))
