"""Tells a closing row of totals from a last row of data."""

import re

import numpy as np

from helpers.data.columns import Column
from helpers.data.kinds import TEXT

_LABEL = re.compile(
    r"(grand |sub ?)?totals?|jumlah([ /]+total)?|sum|mean|average|rata-rata|rerata", re.IGNORECASE
)
# So many values do not add up to the one below them by chance.
_CONVINCING = 8


def count_total_rows(columns: list[Column]) -> int:
    """How many rows at the end summarise the rest. Raises if the last one may or may not."""
    size = len(columns[0].rows)
    named = 0
    while named < size - 1 and _has_label(columns, size - 1 - named):
        named += 1
    if size - named < 2:
        return 0
    numbers = [column.numbers for column in columns if column.numbers is not None]
    _refuse_subtotals(columns, numbers, size - named)
    if not named and _is_nation_under_provinces(columns):
        return 1
    verdicts = [
        _summarises(numbers, size - max(named, 1), row, bool(named))
        for row in range(size - max(named, 1), size)
    ]
    if None in verdicts:
        raise ValueError(
            f"Row {columns[0].rows[size - len(verdicts) + verdicts.index(None)] + 1} may be a "
            "total of the rows above it, or data. Pass total=True to set the last row aside, "
            "or total=False to keep it."
        )
    return sum(map(bool, verdicts))


def _refuse_subtotals(columns: list[Column], numbers: list[np.ndarray], end: int) -> None:
    for column in columns:
        labels = list(filter(_LABEL.fullmatch, set(column.cells[column.kinds == TEXT])))
        found = [row for row in range(end) if column.cells[row] in labels] if labels else []
        if found and found[0] > 1 and _summarises(numbers, found[0], found[0], named=True):
            rows = (column.rows[found] + 1).tolist()
            raise ValueError(
                f"Row {rows[0]} looks like a subtotal among the data. Pass skip={rows[:50]} to "
                "leave such rows out, or total=False to keep every row."
            )


def _has_label(columns: list[Column], row: int) -> bool:
    # A word that also occurs higher up, such as "average" among ratings, is a category.
    return any(
        _LABEL.fullmatch(column.cells[row].rstrip(" :"))
        and column.cells[row] not in column.cells[:row]
        for column in columns
    )


def _is_nation_under_provinces(columns: list[Column]) -> bool:
    """Statistics Indonesia closes a table of rates with the national rate, which is no sum."""
    return any(
        column.cells[-1].lower() in ("indonesia", "nasional")
        and re.search(r"provin|\bjawa ", " ".join([column.name, *column.cells[:40]]), re.I)
        for column in columns
    )


def _summarises(numbers: list[np.ndarray], end: int, row: int, named: bool) -> bool | None:
    """Whether `row` totals the rows before `end`, or None if it is impossible to say."""
    sums = rates = others = addends = 0
    for column in numbers:
        above, last = column[:end][np.isfinite(column[:end])], column[row]
        if not np.isfinite(last) or not len(above):
            continue
        # Each figure may have been rounded to its last printed digit.
        step = next((10.0**-d for d in range(7) if (above.round(d) == above).all()), 1e-7)
        slack = min(step * np.sqrt(len(above)), abs(last) / 1000) + abs(last) * 1e-12
        if abs(above.sum() - last) <= slack and (named or abs(last) > np.abs(above).max()):
            sums += 1
            addends += int(np.count_nonzero(above)) if np.count_nonzero(above) > 2 else 0
        elif named and abs(above.mean() - last) <= step / 2:
            sums += 1
        elif above.min() <= last <= above.max():
            rates += 1  # A yield or a percentage is averaged, not added.
        else:
            others += 1
    if named:
        return True if sums else None
    if addends >= _CONVINCING:
        return True if not others and sums >= rates else None
    return None if addends and not others and sums >= rates else False
