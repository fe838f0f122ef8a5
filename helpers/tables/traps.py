"""Is this column fit to be modelled? The usual traps in real tables, each with its remedy."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from helpers.arrays import Mask
from helpers.tables.file_rows import see_row
from helpers.text import listed, number, sentences, suggestion, tr

MOST_LEVELS = 50
_NUMBER_KINDS = {"integer", "floating", "mixed-integer-float", "decimal"}
_TIME_KINDS = {"datetime64", "datetime", "date", "time", "timedelta64", "timedelta", "period"}
_DATE_OR_TIME = re.compile(
    r"\d{1,4}([-/. ])(\d{1,2}|[A-Za-z]{3,9})\1\d{2,4}([ T].*)?|\d{1,2}:\d\d(:\d\d)?"
)
_NUMBER = re.compile(r"\s*[-+]?[\d.,]*\d([eE][-+]?\d+)?\s*")
_DATE_NAME = re.compile(r"(?i)(^|[\W_])(date|datum|tanggal|tgl)([\W_]|$)")
_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|nim|npm|nik|nip|nisn?|kode|code)([\W_]|$)"
    r"|^(no|nomor|no\.? urut|number|index|row|obs|#|unnamed: \d+)\.?$)|[a-z]I[Dd]$"
)


@dataclass(frozen=True)
class Trap:
    cause: str
    remedy: str
    remedy_without_code: str = ""  # For someone who has only the file and a form.
    is_slip: bool = False  # A mistyped cell spoils a column that is otherwise fit to use.

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


def bad_cell(cause: str, otherwise: str = "") -> Trap:
    remedy = tr("Correct that cell, or make it empty.")
    return Trap(cause, remedy, sentences(remedy, otherwise), is_slip=True)


def require_table(data: object) -> None:
    if not isinstance(data, pd.DataFrame):
        raise TypeError(
            tr(
                "The data must be a pandas DataFrame, not a {kind}. "
                "For a single row, use two pairs of brackets: data.loc[[132]].",
                kind=type(data).__name__,
            )
        )


def require_columns(data: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    """The named columns, or an error that says which one is missing."""
    require_table(data)
    present = [str(column) for column in data.columns]
    for name in names:
        if name not in present:
            spare = [other for other in present if other not in names]
            have = (
                tr("They have {names}.", names=listed(present))
                if present
                else tr("They have no columns.")
            )
            hint = suggestion(name, spare, otherwise=have)
            raise ValueError(tr("The data have no column '{name}'. {hint}", name=name, hint=hint))
        if present.count(name) > 1:
            raise ValueError(
                tr("Two columns are both called '{name}'. Rename one of them.", name=name)
            )
    if names == list(data.columns):
        return data
    return data.take([present.index(name) for name in names], axis=1).set_axis(names, axis=1)


def complete_rows(data: pd.DataFrame, names: list[str]) -> tuple[pd.DataFrame, Mask]:
    """The named columns, in the rows that have them all, and which rows those are."""
    table = require_columns(data, names)
    complete = table.notna().to_numpy(dtype=bool).all(axis=1)
    return (table if complete.all() else table[complete]), complete


def require_rows(count: int, least: int, account: str = "") -> None:
    if count < least:
        cause = tr("Too few rows: this needs {least}. There are {count}.", least=least, count=count)
        raise ValueError(sentences(cause, account))


def require_variation(name: object, values: Any) -> None:
    if np.ptp(values) == 0:
        raise ValueError(
            tr(
                "'{name}' is constant in the training rows, so there is nothing to learn. "
                "Do without that column.",
                name=name,
            )
        )


def holds_numbers(column: pd.Series) -> bool:
    return infer_dtype(column) in _NUMBER_KINDS


def levels_of(column: pd.Series) -> list[Any]:
    """The values that occur: in a categorical's own order, otherwise alphabetical."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        categories, codes = column.dtype.categories.tolist(), column.array.codes
        return [categories[code] for code in np.unique(codes[codes >= 0])]
    values = column.dropna().unique().tolist()
    if holds_numbers(column):
        return sorted(int(value) if value % 1 == 0 else value for value in values)
    return sorted(values, key=lambda value: (str(value).casefold(), str(value)))


def why_no_amount(column: pd.Series) -> str | None:
    """Why a column of numbers is probably not a measurement."""
    if looks_like_id(column):
        return tr(
            "'{name}' looks like an ID, which says nothing about a new row.", name=column.name
        )
    if _looks_like_date(column):
        return tr("'{name}' looks like dates written as numbers.", name=column.name)
    return None


def _looks_like_date(column: pd.Series) -> bool:
    """Numbers such as 20240131, or a spreadsheet's day numbers under a name such as 'date'."""
    if not holds_numbers(column) or not len(values := column.dropna().to_numpy(float)):
        return False
    low, high = values.min(), values.max()
    if low > 19e6 and high < 21e6:
        month, day = values // 100 % 100, values % 100
        return bool(np.isin(month, range(1, 13)).all() and np.isin(day, range(1, 32)).all())
    return bool(low > 20_000 and high < 60_000 and _DATE_NAME.search(str(column.name)))


def looks_like_id(column: pd.Series) -> bool:
    """Whole numbers, all different, under a name such as 'id' or 'No', or under no name."""
    is_unnamed = column.attrs.get("row_labels", "") == column.name
    if not ((is_unnamed or _ID_NAME.search(str(column.name))) and holds_numbers(column)):
        return False
    values = column.dropna()
    return values.is_unique and bool((values % 1 == 0).all())


def why_not_categories(column: pd.Series) -> Trap | None:
    """Why a column that does not hold numbers should not become dummies or classes."""
    name, levels = column.name, [str(level) for level in levels_of(column)]
    sample = levels[:: max(1, len(levels) // 1000)]
    if infer_dtype(column) in _TIME_KINDS or _share(_DATE_OR_TIME, sample) > 0.8:
        return Trap(
            tr("'{name}' holds dates or times.", name=name),
            tr(
                "Leave it out, or make a number from it first, such as the year or the days since "
                "the start."
            ),
        )
    if _share(_NUMBER, sample) > 0.6 and len(levels) > 5 and column.dtype != "category":
        return _numbers_as_text(column.dropna())
    if len(levels) > MOST_LEVELS or len(levels) > max(4, 0.7 * column.count()):
        return Trap(
            tr(
                "'{name}' has {count} different values, so it looks like a name or an ID.",
                name=name,
                count=number(len(levels), ","),
            ),
            tr("Leave it out, or join its values into a few groups."),
        )
    return spelling_clash(column)


def spelling_clash(column: pd.Series) -> Trap | None:
    first_spelling: dict[str, Any] = {}
    for level in levels_of(column):
        other = first_spelling.setdefault("".join(str(level).casefold().split()), level)
        if other != level:
            rarer, usual = sorted((other, level), key=lambda spelling: (column == spelling).sum())
            is_simple = str(other).strip().lower() == str(level).strip().lower()
            fix = "str.strip().str.lower()" if is_simple else f"replace({rarer!r}, {usual!r})"
            where = see_row(column, (column == rarer).idxmax())
            code = f"data[{column.name!r}] = data[{column.name!r}].{fix}"
            return Trap(
                tr(
                    "In '{name}', the values '{usual}' and '{rarer}' differ only in capitals "
                    "or spaces.",
                    name=column.name,
                    usual=usual,
                    rarer=rarer,
                ),
                sentences(where, tr("Spell them alike, in your file or with {code}.", code=code)),
                remedy_without_code=sentences(where, tr("Spell them alike in your file.")),
                is_slip=True,
            )
    return None


def _numbers_as_text(column: pd.Series) -> Trap:
    for row, value in column.items():
        if not _NUMBER.fullmatch(str(value)):
            return bad_cell(
                tr(
                    "'{name}' holds mostly numbers, but one cell says '{value}'. {where}",
                    name=column.name,
                    value=value,
                    where=see_row(column, row),
                ),
                tr("If its values are codes, choose it under Categories."),
            )
    return Trap(
        tr("'{name}' holds numbers stored as text.", name=column.name),
        tr(
            "If they are IDs, leave it out. "
            "Otherwise read the file with read_table(), or convert it with pd.to_numeric()."
        ),
        remedy_without_code=tr("They may be IDs or phone numbers."),
    )


def _share(pattern: re.Pattern[str], texts: list[str]) -> float:
    return sum(bool(pattern.fullmatch(text)) for text in texts) / max(1, len(texts))
