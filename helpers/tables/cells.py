"""Hands a file to the library that parses it, and gives back its rows as text."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from typing import Any

import python_calamine as calamine
from bs4 import UnicodeDammit

from helpers.tables.kinds import CODE, SURE_POINT, kind_of
from helpers.text import listed, number, sentences, suggestion, tr, tr_later

MOST_BYTES, MOST_CELLS = 200_000_000, 50_000_000
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # Many an .xls file is really text.
SEPARATORS = {
    "\t": tr_later("tabs"),
    ";": tr_later("semicolons"),
    "|": tr_later("bars"),
    ",": tr_later("commas"),
    " ": tr_later("spaces"),
}
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f\ufffd]")
_OTHER_FORMAT = re.compile(r'\s*(<[!?]|<(html|head|meta|style|table)|%PDF|[\[\s]*\{\s*")', re.I)
# Older versions, conda-forge's among them, always load merged cells and lack this option.
_MERGES: Any = {"load_merged_cells": True} if hasattr(calamine, "MergedCellsNotLoaded") else {}
Rows = list[tuple[str, ...]]
Content = tuple[Rows, str, str]  # The rows, a label for their format, and any separator.


def refuse_too_large(*, size: int = 0, cells: int = 0) -> None:
    if size > MOST_BYTES or cells > MOST_CELLS:
        raise ValueError(
            tr(
                "It is too large: the limits are {size} bytes, once unpacked, and {cells} cells. "
                "Save only the rows and columns that you need.",
                size=number(MOST_BYTES, ","),
                cells=number(MOST_CELLS, ","),
            )
        )


def read_rows(
    data: bytes, sheet: str | int | None, encoding: str | None, separator: str | None
) -> Content:
    if len(data) < 4:
        raise ValueError(tr("It is empty."))
    if data.startswith(WORKBOOKS):
        content = *_workbook_rows(data, sheet), ""
    else:
        content = _text_rows(data, encoding, separator)
    rows = content[0]
    # A spreadsheet that expects another separator puts each whole line into one cell.
    whole_lines = (len(row) == 1 and re.search("[,;\t]", row[0]) for row in filter(any, rows))
    if all(whole_lines) and any(map(any, rows)):
        return _text_rows("\n".join(map("".join, rows)).encode(), None, separator)
    return content


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    named = [str(encoding)] if encoding else []
    decoded = UnicodeDammit(data, named, user_encodings=["utf-8", "windows-1252"])
    text, used = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if encoding and used != decoded.find_codec(named[0]):
        raise ValueError(tr("encoding={encoding!r} does not read it.", encoding=encoding))
    if encoding and b"\0" not in data and not text.isascii():
        as_utf8 = data.decode("utf-8-sig", "replace")
        if "\ufffd" not in as_utf8 and as_utf8 != text.removeprefix("\ufeff"):
            raise ValueError(
                tr("It is in UTF-8, so remove encoding={encoding!r}.", encoding=encoding)
            )
    start = text[:4000]
    is_binary = start.count("\0", 0, 400) > 9 or len(_CONTROL.findall(start)) > len(start) / 30
    if is_binary or _OTHER_FORMAT.match(text):
        problem = tr(
            "It is not a CSV, TSV or Excel table. "
            "Open it in a spreadsheet program and save it as .xlsx or CSV."
        )
        raise ValueError(sentences(problem, tr("If it is text, it needs encoding=.") * is_binary))
    return text, used


def _text_rows(data: bytes, encoding: str | None, separator: str | None) -> Content:
    text, used = _decoded(data, encoding)
    text = _visible(text)
    if declared := re.match(r'"?sep=(.)[^\r\n]*', text, re.IGNORECASE):
        separator, text = separator or declared[1], text[declared.end() :]
    if separator and separator not in text:
        found = _find_separator(text)
        if found != " " and found in text.lstrip().partition("\n")[0]:
            raise ValueError(
                tr(
                    "It holds no {given!r}, and its cells are split at {found!r}. "
                    "Remove separator=.",
                    given=separator,
                    found=found,
                )
            )
    separator = separator or _find_separator(text)
    # A space after a closing quote is harmless, but the strict parser would stop at it.
    if '" ' in text:
        text = re.sub(rf'"(?<!"") +(?=[{re.escape(separator.strip(" "))}\r\n]|\Z)(?!")', '"', text)
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")  # Leaner than StringIO.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: Rows = []
    line = 0
    try:
        for row in reader:
            if reader.line_num > line + 1 and _swallows_rows(row, separator):
                raise csv.Error
            rows.append(tuple(map(str.strip, row)))
            line = reader.line_num
    except csv.Error:
        raise ValueError(
            tr(
                'Row {row} has a quotation mark (") that does not close at the end of its '
                "cell. Correct it in the file.",
                row=len(rows) + 1,
            )
        ) from None
    may_be_from_r = separator in " \t" and text.startswith('"')
    if may_be_from_r and set(map(len, filter(None, rows[1:]))) == {len(rows[0]) + 1}:
        rows[0] = ("", *rows[0])  # R's write.table gives its row names no name.
    how = tr(SEPARATORS[separator]) if separator in SEPARATORS else tr("text")
    return rows, how if used == "utf-8" else f"{how}, {used}", separator


def _workbook_rows(data: bytes, sheet: str | int | None) -> tuple[Rows, str]:
    try:
        if data.startswith(b"PK"):
            _refuse_huge_archive(data)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            chosen = _choose_sheet(book, sheet)
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
        raise ValueError(
            tr(
                "It is damaged, locked or not a workbook. "
                "Open it in a spreadsheet program and save it as .xlsx or CSV."
            )
        ) from None
    rows = chosen.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in chosen.merged_cell_ranges or []:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return [tuple(map(as_text, row)) for row in rows], tr("sheet '{name}'", name=chosen.name)


def _visible(text: str) -> str:
    for sign in "\0\x1a\u200b\ufeff":
        text = text.replace(sign, "")
    return unicodedata.normalize("NFC", text)


def as_text(cell: Any) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0").replace(".", SURE_POINT)
    return _visible(str(cell)).strip()


def _swallows_rows(row: list[str], separator: str) -> bool:
    """Whether two stray quotation marks have made one cell out of whole rows."""
    return any(
        0 < cell.count(separator) == cell.count("\n") * (len(row) - 1)
        and (len(row) > 2 or cell.startswith(separator))
        for cell in row
    )


def _find_separator(text: str) -> str:
    """The separator that cuts most rows into the same number of cells; NUL for one column."""
    lines = list(filter(str.strip, text[:100_000].splitlines()))[:200]
    if lines and not re.search("[,;|\t]", lines[0]) and all(map(_is_number, lines[1:])):
        return "\0"  # Any commas are decimal commas.
    votes = {"\0": len(lines) / 4}
    for separator in SEPARATORS:
        cut = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        rows = [row for row in cut if len(row) > 1]
        if separator == ",":  # Cutting 1,5;2,5 at its commas leaves "5;2".
            rows = [row for row in rows if not re.search(r"\d[;\t]-?\d", " ".join(row))]
        if separator == " ":  # Words have spaces too, so this is a last resort, for numbers.
            if max(votes.values()) > votes["\0"]:
                break
            rows = [row for row in rows if 2 * sum(map(_is_number, row)) > len(row)]
        votes[separator] = (max(Counter(map(len, rows)).values(), default=0) + len(rows)) / 2
    return max(votes, key=votes.__getitem__)


def _is_number(cell: str) -> bool:
    return kind_of(cell.strip()) >= CODE


def _refuse_huge_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        refuse_too_large(size=sum(part.file_size for part in archive.infolist()))
        # One stray cell far down and to the right makes the reader reserve the whole rectangle.
        for part in archive.namelist():
            with archive.open(part) as xml:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', xml.read(4000))
            if corner:
                width = sum((letter - 64) * 26**i for i, letter in enumerate(corner[1][::-1]))
                refuse_too_large(cells=width * int(corner[2]))


def _choose_sheet(book: calamine.CalamineWorkbook, sheet: str | int | None) -> Any:
    names, shown = book.sheet_names, calamine.SheetVisibleEnum.Visible
    if sheet is None:
        names = [about.name for about in book.sheets_metadata if about.visible == shown]
    elif str(sheet) in names or sheet in range(1, len(names) + 1):
        names = [str(sheet) if str(sheet) in names else names[int(sheet) - 1]]
    else:
        raise ValueError(
            tr("It has no sheet {sheet!r}. {hint}", sheet=sheet, hint=suggestion(str(sheet), names))
        )
    used = [each for name in names if (each := book.get_sheet_by_name(name, **_MERGES)).height]
    if len(used) > 1:
        raise ValueError(
            tr(
                "It has several sheets: {names}. Choose one, as in sheet={longest!r}.",
                names=listed(each.name for each in used),
                longest=max(used, key=lambda each: each.height).name,
            )
        )
    if not used:
        raise ValueError(tr("It is empty."))
    return used[0]
