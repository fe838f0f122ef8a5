"""Gives a column its type: numbers, true and false, dates or text."""

import re
from dataclasses import dataclass, field
from typing import NoReturn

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
    rows: np.ndarray  # Where each cell lies in the file, from 1.
    notes: list[str] = field(default_factory=list)

    def holds_numbers(self) -> bool:
        is_number, codes = self.kinds >= kind.CODE, np.sum(self.kinds == kind.CODE)
        numbers, words = self.cells[is_number], self.cells[(self.kinds > kind.MISSING) & ~is_number]
        # Many different numbers among repeats of "not detected" are still measurements.
        if len(numbers) < max(len(words), 1) and len(set(numbers)) < max(len(set(words)), 10):
            return False
        if not codes or self.kinds.max() > kind.PLAIN:
            return True
        if 10 * codes < len(numbers) and len(set(map(len, numbers))) > 1:
            self._refuse(self.kinds == kind.CODE, "looks like a code, unlike the numbers around it")
        return False

    def own_mark(self) -> str | None:
        """The decimal mark that most of the column's numbers show beyond doubt, if any do."""
        points, commas = np.sum(self.kinds == kind.POINT), np.sum(self.kinds == kind.COMMA)
        return ("." if points >= commas else ",") if points + commas else None

    def numbers(self, decimal: str | None, usual_mark: str | None, codes: list[str]) -> np.ndarray:
        """A word is NaN for now, since it may be the label of a total row."""
        is_number, mark = self.kinds >= kind.CODE, decimal or self._decimal_mark(usual_mark)
        misfit = kind.COMMA if mark == "." else kind.POINT
        self._refuse(self.kinds == misfit, f"does not fit the decimal mark '{mark}'")
        if mark == ",":
            self.notes.append("The decimal mark is a comma.")
        joined = "\0".join(self.cells[is_number].tolist())
        if joined.translate(_BARE_NUMBER) or "-\0" in joined + "\0":
            joined = self._without_units(is_number)
        joined = joined.replace("," if mark == "." else ".", "")
        digits = joined.replace(",", ".").replace(SURE_POINT, ".").split("\0")
        numbers = np.full(len(self.cells), np.nan)
        numbers[is_number] = np.fromiter(map(float, digits), float, len(digits))
        missing = pd.to_numeric([code.replace(",", ".") for code in codes], errors="coerce")
        return np.where(np.isin(numbers, missing), np.nan, numbers)

    def as_numbers(self, numbers: np.ndarray) -> pd.Series:
        self._refuse((self.kinds > kind.MISSING) & (self.kinds < kind.CODE), "is not a number")
        is_whole = (np.abs(numbers) < 2**53).all() and (numbers == numbers.round()).all()
        return pd.Series(numbers.astype("int64") if is_whole else numbers)

    def as_words(self, codes: list[str]) -> pd.Series:
        """True and false, dates, or else text."""
        present = self.kinds > kind.MISSING
        if 2 * np.sum(self.kinds == kind.TRUTH) > present.sum():
            self._refuse(present & (self.kinds != kind.TRUTH), "is neither true nor false")
            truths = pd.Series([cell[:1] in "tT" for cell in self.cells])
            return truths if present.all() else truths.astype("boolean").where(present)
        words = set(self.cells[present])
        missing = set(filter(_MISSING_TEXT.fullmatch, set(self.cells[~present])))
        if "+" in words:
            missing.discard("-")
        if "NA" in missing and words and all(re.fullmatch("[A-Z]{2,4}", word) for word in words):
            missing.remove("NA")
            self.notes.append(f"'NA' is kept as a code in '{self.name}' (or pass missing='NA').")
        text = self.as_text([*codes, *missing])
        if kind.CODE in self.kinds:
            self.notes.append(f"'{self.name}' holds codes, so it stays text.")
        if text.isna().all():
            return text.astype(float)
        dates = _as_dates(text.where(present)) if self.kinds.max() == kind.DATE else None
        return text if dates is None else dates

    def as_text(self, missing: list[str]) -> pd.Series:
        text = pd.Series("\0".join(self.cells).replace(SURE_POINT, ".").split("\0"), dtype="str")
        return text.mask(text.isin(["", *missing]))

    def _decimal_mark(self, usual_mark: str | None) -> str:
        """A number such as 1.234 follows the rest of its column, or else the other columns."""
        own, unsure = self.own_mark(), self.kinds >= kind.MAYBE_POINT
        mark = own or usual_mark
        if not unsure.any():
            return mark or "."
        decimals = self.kinds == (kind.MAYBE_POINT if mark == "." else kind.MAYBE_COMMA)
        thousands, sure = unsure & ~decimals, ~unsure & (self.kinds >= kind.CODE)
        if not mark or (not own and decimals.any() and sure.any()):
            self._ask_for_decimal(unsure)  # Such as 1.234 beside 950, whatever other columns do.
        small = (sum(map(str.isdigit, cell.partition(own)[0])) < 3 for cell in self.cells[sure])
        if thousands.any() and (decimals.any() or (own and all(small))):
            self._ask_for_decimal(thousands)  # Probably a slip for the other mark.
        if not own:
            self.notes.append(f"The decimal mark is taken to be '{mark}' in every column.")
        return mark

    def _ask_for_decimal(self, unsure: np.ndarray) -> NoReturn:
        raise ValueError(
            f"{self._place(unsure)}, where the sign may mark decimals or thousands. Pass "
            'decimal="." if the file writes a half as 0.5, or decimal="," if as 0,5.'
        )

    def _without_units(self, is_number: np.ndarray) -> str:
        """The column's numbers, joined, with plain minus signs and no units or spaces."""
        places, different = pd.factorize(pd.Series(self.cells).where(is_number))
        parts = pd.Series(different).str.extract(f"^{kind.NUMBER.pattern}$")
        around = parts["before"] + parts["after"].str.removeprefix(",-")
        unit_of = around.str.replace(r"[-−–+().\s]", "", regex=True)
        # Money is often written with its sign on some rows only, but 5% beside 0.05 is unsafe.
        if unit_of.str.fullmatch(kind.CURRENCY).any():
            unit_of = unit_of.mask(unit_of == "")
        units = unit_of.reindex(places)
        usual = units.mode()[0]
        self._refuse((units.notna() & (units != usual)).to_numpy(), "differs in its unit")
        if usual:
            self.notes.append(f"'{self.name}' is in {usual}.")
        signs = np.where(around.str.contains("[-−–(]"), "-", "")
        bare = (signs + parts["digits"]).str.replace(r"[\s'’]", "", regex=True)
        return "\0".join(bare.to_numpy()[places[is_number]])

    def _place(self, bad: np.ndarray) -> str:
        at = bad.argmax()
        return f"Row {self.rows[at]}, column '{self.name}' holds '{as_written(self.cells[at]):.60}'"

    def _refuse(self, bad: np.ndarray, reason: str) -> None:
        if not bad.any():
            return
        at, ways = bad.argmax(), [f"text=[{self.name!r}] to keep the column as text"]
        if self.kinds[at] < kind.CODE:
            ways.insert(0, f"missing=[{as_written(self.cells[at])!r}] if it means 'no value'")
            ways.append(f"skip=[{self.rows[at]}] if the row is not data")
            if at == 0:
                ways.append(f"header={self.rows[0]} if it holds the names")
        more = f" (one of {bad.sum():,} such cells)" if bad.sum() > 1 else ""
        raise ValueError(
            f"{self._place(bad)}, which {reason}{more}. "
            f"Correct it in the file, or pass {', or '.join(ways)}."
        )


def _as_dates(text: pd.Series) -> pd.Series | None:
    """Dates, if all fit one reading. 01/02/2024 fits two, and is better left as written."""
    if not text.dropna().str.fullmatch(r"\d{4}[-/.][-/.\d]+([ T][\d:.]+)?|\d\d?\D.*\D\d{4}").all():
        return None
    slashed = text.str.replace(r"^(\d+)[-.](\d+)[-.]", r"\1/\2/", regex=True)
    readings = [pd.to_datetime(slashed, format=form, errors="coerce") for form in _DATE_FORMATS]
    whole = [dates for dates in readings if dates.count() == text.count()]
    return whole[0] if whole and whole[0].equals(whole[-1]) else None
