"""What each cell looks like on its own: empty, a number in some style, a date or text."""

import re
from functools import cache

import numpy as np

# From TRUTH on, a cell is a value, not a word; from CODE on, it can be read as a number.
EMPTY, MISSING, TEXT, TRUTH, DATE, CODE, PLAIN, POINT, COMMA, MAYBE_POINT, MAYBE_COMMA = range(11)

# Stands for the point of a number that a workbook stores as a number: its 1.234 is never 1234.
SURE_POINT = "\u2396"

CURRENCY = r"Rp\.?|IDR|USD|EUR|[$€£¥]"
UNIT = rf"{CURRENCY}|%|°[CF]?|[kcm]?m[²³]?|[km]?g|m[lL]|ha|ton|MPa"
NUMBER = re.compile(
    rf"(?P<before>\(?[-+−–]?\s?(?:(?:{CURRENCY})\s?[-−–(]?)?)"
    rf"(?P<digits>[.,]?\d(?:[\d.,{SURE_POINT}]|[ '’\u00a0\u202f\u2009](?=\d{{3}}(?!\d)))*?"
    r"(?:[eE][-+]?\d+)?|[Ii]nf(?:inity)?)"
    rf"(?P<after>(?:,-)?(?:\s?(?:{UNIT}))?[-)]?)"
)
_MISSING = re.compile(r"[-–—.…?]+|n[./]?a\.?|nan|null|none|<na>|#n/a|#[a-z/9]+[!?]", re.IGNORECASE)
_DATE = re.compile(
    r"(\d{1,4}([-/.])\d\d?\2\d{1,4}|\d\d?[ -][A-Za-z]{3,9}[ -]\d{2,4})([ T]\d.*)?|\d\d?:\d\d.*"
)
_DIGITS_AS_NINES = str.maketrans("012345678\1", "9999999990")


def classify(cells: np.ndarray, missing_codes: list[str]) -> np.ndarray:
    """The kind of each cell in a grid."""
    kinds, kind_of = np.zeros(cells.shape, dtype=np.uint8), cache(_kind)
    for at, column in enumerate(cells.T):
        # With every digit but a leading zero written as 9, a million numbers have a few shapes.
        joined = "\0".join(["", *column]).replace("\0" + "0", "\0\1").replace("\0-0", "\0-\1")
        shapes = joined.translate(_DIGITS_AS_NINES).split("\0")[1:]
        kinds[:, at] = np.fromiter(map(kind_of, shapes), np.uint8, len(column))
    for code in filter(None, missing_codes):
        kinds[cells == code] = MISSING
    return kinds


def is_number(cell: str) -> bool:
    return _kind(cell.strip()) >= CODE


def as_written(cell: str) -> str:
    """A cell on one line, for a name or a message."""
    return " ".join(cell.replace(SURE_POINT, ".").split())


def _kind(cell: str) -> int:
    if not cell:
        return EMPTY
    if _MISSING.fullmatch(cell):
        return MISSING
    if cell.lower() in ("true", "false"):
        return TRUTH
    if re.fullmatch(r"0\d+|\d{16,}|\+\d{9,}", cell):
        return CODE  # As a number it would lose a zero, its last digits or a telephone's plus.
    number = NUMBER.fullmatch(cell)
    if number and cell.count("(") == cell.count(")") and (kind := _style(number["digits"])) != TEXT:
        return kind
    return DATE if _DATE.fullmatch(cell) else TEXT


def _style(digits: str) -> int:
    if not re.search("[.,]", digits) or digits[:-1].isdigit():  # "12." numbers a row.
        return PLAIN
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        return MAYBE_POINT if "." in digits else MAYBE_COMMA
    for kind, mark, other in ((POINT, r"\.", ","), (COMMA, ",", r"\.")):
        whole = rf"\d*|[1-9]\d{{0,2}}([{other}\s'’]\d{{3}})+"
        if re.fullmatch(rf"({whole})({mark}\d*)?([eE][-+]?\d+)?", digits):
            return kind
    return TEXT
