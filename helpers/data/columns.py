"""Gives a column its type: numbers, true and false, dates or text."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from helpers.data import kinds as kind
from helpers.data.kinds import SURE_POINT, as_written

_DATE_FORMATS = ("ISO8601", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%d %B %Y")
_BARE_NUMBER = str.maketrans("", "", f"0123456789.,eE+-\0{SURE_POINT}")
# Among words, only these mean "missing": None is a fine category, and Na is sodium.
_MISSING_TEXT = re.compile(r"[-–—.…]*|NA|N/A|n/a|NaN|<NA>|#N/A|#[A-Z/0]+[!?]")


@dataclass
class Column:
    name: str
    cells: np.ndarray
    kinds: np.ndarray
    rows: np.ndarray  # Where each cell lies in the file, from 0.
    numbers: np.ndarray | None = None
    marks: set[str] = field(default_factory=set)  # The decimal marks that were read.
    notes: list[str] = field(default_factory=list)

    def own_mark(self) -> str | None:
        """The decimal mark that most of the column's numbers show beyond doubt, if any do."""
        points, commas = (self.kinds == kind.POINT).sum(), (self.kinds == kind.COMMA).sum()
        if not points + commas:
            return None
        return "." if points >= commas else ","

    def holds_numbers(self) -> bool:
        is_number = self.kinds >= kind.CODE
        is_word = (self.kinds > kind.MISSING) & ~is_number
        if is_number.sum() < max(is_word.sum(), 1):
            # Many different numbers among repeats of "not detected" are still measurements.
            different = len(set(self.cells[is_number]))
            if different < 10 or different < len(set(self.cells[is_word])):
                return False
        if self._holds_identifiers(is_number):
            self.notes.append(f"'{self.name}' holds codes, so it stays text.")
            return False
        return True

    def read_numbers(self, decimal: str | None, usual_mark: str | None, codes: np.ndarray) -> None:
        """Fill `numbers`. A word is NaN for now, since it may be the label of a total row."""
        is_number = self.kinds >= kind.CODE
        mark = self._decimal_mark(decimal, usual_mark)
        joined = "\0".join(self.cells[is_number].tolist())
        if joined.translate(_BARE_NUMBER) or "-\0" in joined + "\0":
            joined = self._without_units(is_number)
        joined = joined.replace("," if mark == "." else ".", "")
        digits = joined.replace(",", ".").replace(SURE_POINT, ".").split("\0")
        self.numbers = np.full(len(self.cells), np.nan)
        self.numbers[is_number] = np.fromiter(map(float, digits), float, len(digits))
        self.numbers[np.isin(self.numbers, codes)] = np.nan

    def values(self, size: int, codes: list[str]) -> pd.Series:
        """The first `size` cells, in the column's type."""
        cells, kinds = self.cells[:size], self.kinds[:size]
        present = kinds > kind.MISSING
        if self.numbers is not None:
            self._refuse(present & (kinds < kind.CODE), "is not a number", could_be_missing=True)
            numbers = self.numbers[:size]
            is_whole = (np.abs(numbers) < 2**53).all() and (numbers == numbers.round()).all()
            return pd.Series(numbers.astype("int64") if is_whole else numbers)
        if not present.any() and all(map(_MISSING_TEXT.fullmatch, set(cells) - set(codes))):
            return pd.Series(np.full(size, np.nan))
        if 2 * (kinds == kind.TRUTH).sum() > present.sum():
            self._refuse(present & (kinds != kind.TRUTH), "is neither true nor false", True)
            truths = pd.Series([cell[:1] in "tT" for cell in cells])
            return truths if present.all() else truths.astype("boolean").where(present)
        if present.any() and (kinds[present] == kind.DATE).all():
            dates = _dates(pd.Series(cells).where(present))
            if dates is not None:
                return dates
        return self.text(size, codes + self._missing_words(size))

    def text(self, size: int, missing: list[str]) -> pd.Series:
        cells = "\0".join(self.cells[:size].tolist())
        text = pd.Series(
            cells.replace(SURE_POINT, ".").split("\0")
            if SURE_POINT in cells
            else self.cells[:size],
            dtype="str",
        )
        return text.mask(text.isin(["", *missing]))

    def _missing_words(self, size: int) -> list[str]:
        cells, kinds = self.cells[:size], self.kinds[:size]
        found = set(filter(_MISSING_TEXT.fullmatch, set(cells[kinds == kind.MISSING])))
        words = set(cells[kinds > kind.MISSING]) if found else set()
        if "+" in words:
            found.discard("-")
        if "NA" in found and all(re.fullmatch("[A-Z]{2,4}", word) for word in words):
            found.discard("NA")
            self.notes.append(
                f"'NA' is kept as one of the codes in '{self.name}' (if not, pass missing='NA')."
            )
        return sorted(found)

    def _holds_identifiers(self, is_number: np.ndarray) -> bool:
        is_code = self.kinds == kind.CODE
        if not is_code.any() or (self.kinds > kind.PLAIN).any():
            return False
        if 10 * is_code.sum() < is_number.sum() and len(set(map(len, self.cells[is_number]))) > 1:
            self._refuse(is_code, "looks like a code, unlike the numbers around it")
        return True

    def _decimal_mark(self, decimal: str | None, usual_mark: str | None) -> str:
        point, comma = self.kinds == kind.POINT, self.kinds == kind.COMMA
        maybe_point, maybe_comma = self.kinds == kind.MAYBE_POINT, self.kinds == kind.MAYBE_COMMA
        unsure = maybe_point | maybe_comma
        if not (point | comma | unsure).any():
            return "."
        own = self.own_mark()
        mark = decimal or own or usual_mark or ""
        as_decimals, as_thousands = (maybe_point, maybe_comma)[:: 1 if mark == "." else -1]
        if not decimal:
            if not mark:
                self._ask_for_decimal(unsure)
            if as_decimals.any() or (own and self._others_are_small(as_thousands, mark)):
                self._ask_for_decimal(as_thousands)  # Probably a slip for the other mark.
            if not own and as_decimals.any() and (self.kinds == kind.PLAIN).any():
                self._ask_for_decimal(as_decimals)  # 950 beside 1.234, whatever other columns do.
            if not own:
                self.notes.append(f"The decimal mark is taken to be '{mark}' in every column.")
        self._refuse(comma if mark == "." else point, f"does not fit the decimal mark '{mark}'")
        self.marks.add(mark)
        return mark

    def _others_are_small(self, large: np.ndarray, mark: str) -> bool:
        others = self.cells[~large & (self.kinds >= kind.CODE)]
        digits = (sum(map(str.isdigit, cell.partition(mark)[0])) for cell in others)
        return bool(large.any()) and all(count < 3 for count in digits)

    def _ask_for_decimal(self, unsure: np.ndarray) -> None:
        if unsure.any():
            at = int(np.argmax(unsure))
            sign, other = (".", ",") if self.kinds[at] == kind.MAYBE_POINT else (",", ".")
            raise ValueError(
                f"{self._place(at)}, where '{sign}' may mark decimals or thousands. Pass "
                f'decimal="{sign}" if it marks decimals, or decimal="{other}" if not.'
            )

    def _without_units(self, is_number: np.ndarray) -> str:
        """The column's numbers, joined, with plain minus signs and no units or spaces."""
        bare, unit_of = {}, {}
        for cell in set(self.cells[is_number]):
            match = kind.NUMBER.fullmatch(cell)
            assert match
            around = match["before"] + match["after"].removeprefix(",-")
            sign = "-" if re.search("[-−–(]", around) else ""
            bare[cell] = sign + re.sub(r"[\s'’]", "", match["digits"])
            unit_of[cell] = re.sub(r"[-−–+().\s]", "", around)
        units = pd.Series([unit_of.get(cell) for cell in self.cells], dtype="str")
        # Money is often written with its sign on some rows only, but 5% beside 0.05 is unsafe.
        if all(re.fullmatch(kind.CURRENCY, unit) for unit in set(unit_of.values()) - {""}):
            units = units.mask(units == "")
        if units.notna().any():
            usual = units.mode()[0]
            self._refuse((units.notna() & (units != usual)).to_numpy(), "differs in its unit")
            if usual:
                self.notes.append(f"'{self.name}' is in {usual}.")
        return "\0".join(map(bare.__getitem__, self.cells[is_number]))

    def _place(self, at: int) -> str:
        cell = as_written(self.cells[at])[:60]
        return f"Row {self.rows[at] + 1}, column '{self.name}' holds '{cell}'"

    def _refuse(self, bad: np.ndarray, reason: str, could_be_missing: bool = False) -> None:
        if not bad.any():
            return
        at = int(np.argmax(bad))
        more = f" (one of {bad.sum():,} such cells)" if bad.sum() > 1 else ""
        ways = [f"text=[{self.name!r}] to keep the column as text"]
        if could_be_missing:
            ways.insert(0, f"missing=[{as_written(self.cells[at])!r}] if it means 'no value'")
            ways.append(f"skip=[{self.rows[at] + 1}] if the row is not data")
        raise ValueError(
            f"{self._place(at)}, which {reason}{more}. "
            f"Correct it in the file, or pass {', or '.join(ways)}."
        )


def _dates(cells: pd.Series) -> pd.Series | None:
    """The dates, if all fit one reading. 01/02/2024 fits two, and is better left as written."""
    positions, different = pd.factorize(cells)
    if not different.str.fullmatch(r"\d{4}[-/.][-/.\d]+([ T][\d:.]+)?|\d\d?\D.*\D\d{4}").all():
        return None
    readings = []
    for form in _DATE_FORMATS:
        written = different.str.replace("[-.]", "/", regex=True) if "/" in form else different
        dates = pd.to_datetime(written, format=form, errors="coerce")
        if dates.notna().all():
            readings.append(dates)
    if not readings or not readings[0].equals(readings[-1]):
        return None
    return pd.Series(readings[0].array.take(positions, allow_fill=True))
