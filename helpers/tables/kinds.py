"""What each cell looks like on its own: empty, missing, text, or a number in some style."""

import re
from collections.abc import Iterable
from functools import cache

import numpy as np

# From CODE on, a cell can be read as a number. UNSURE is one such as 1.234, which fits both marks.
EMPTY, MISSING, TEXT, CODE, PLAIN, POINT, COMMA, UNSURE = range(8)
# Stands for the point of a number that a workbook stores as a number: its 1.234 is never 1234.
SURE_POINT = "\u2396"
GROUPING_SPACES = " '’\u00a0\u202f\u2009"
CURRENCY = r"R[pP]\.?|rp\.?|IDR|USD|EUR|[$€£¥]"
UNIT = rf"{CURRENCY}|%|°[CF]?|years?|tahun|days?|hari|jam|min|m[lL]|[km]?g|[kcm]?m[²³]?|ha|ton|MPa"
_MISSING = re.compile(r"[-–—.…?:]+|n[./]?a\.?|nan|null|none|<na>|#n/a|#[a-z/9]+[!?]", re.IGNORECASE)
_DIGITS_AS_NINES = str.maketrans("012345678\1", "9999999990")


def classify(column: np.ndarray, missing: Iterable[str] = ()) -> np.ndarray:
    # With every digit but a leading zero written as 9, a million numbers have a few shapes.
    joined = "\0".join(["", *column]).replace("\0" + "0", "\0\1").replace("\0-0", "\0-\1")
    shapes = joined.translate(_DIGITS_AS_NINES).split("\0")[1:]
    kinds = np.fromiter(map(cache(kind_of), shapes), np.uint8)
    for code in filter(None, missing):
        kinds[column == code] = MISSING
    return kinds


def kind_of(cell: str) -> int:
    if not cell or _MISSING.fullmatch(cell):
        return MISSING if cell else EMPTY
    if re.fullmatch(r"0\d{2,}|\d{16,}|\+\d{9,}", cell):
        return CODE  # As a number it would lose a zero, its last digits or a telephone's plus.
    cell = re.sub(r"\*+\)?$", "", cell)  # The mark of a footnote.
    point, comma = _number(".", ",").fullmatch(cell), _number(",", ".").fullmatch(cell)
    if not (point or comma) or cell.count("(") != cell.count(")"):
        return TEXT
    if point and comma:
        return UNSURE if re.search(r"\d[.,]\d", cell) else PLAIN
    return POINT if point else COMMA


def as_written(cell: str) -> str:
    """A cell on one line, for a name or a message."""
    return " ".join(cell.replace(SURE_POINT, ".").split())


def row_label(cells: Iterable[str]) -> str:
    """The start of a row, for a message."""
    text = as_written(next(filter(None, cells), ""))
    return text if len(text) <= 30 else f"{text[:30]}…"


@cache
def _number(mark: str, thousands: str) -> re.Pattern[str]:
    whole = rf"\d*|[1-9]\d{{0,2}}([{thousands}{GROUPING_SPACES}]\d{{3}})+"
    digits = rf"(?=[.,]?\d)({whole})([{mark}{SURE_POINT}]\d+|\.)?([eE][-+]?\d+)?|[Ii]nf(inity)?"
    sign = rf"[-+−–(]?\s?(({CURRENCY})\s?)?|({CURRENCY})\s?[-−–(]"
    return re.compile(rf"({sign})({digits})(,-)?\s?({UNIT})?\)?|({digits})-")
