"""Cuts the rows of data into named columns, and makes a data frame of them."""

import numpy as np
import pandas as pd

from helpers.data.columns import Column
from helpers.data.layout import Layout
from helpers.data.totals import count_total_rows
from helpers.numerics.messages import suggestion


def name_columns(cells: np.ndarray, kinds: np.ndarray, layout: Layout) -> dict[str, Column]:
    """The columns that have a name or any content, each under a name of its own."""
    columns: dict[str, Column] = {}
    body = layout.body
    for at, given in enumerate(layout.names):
        if given or kinds[body, at].any():
            name = stem = given or f"V{len(columns) + 1}"
            copy = 1
            while name in columns or (name != given and name in layout.names):
                name = f"{stem} ({(copy := copy + 1)})"
            notes = [f"Another '{given}' is now '{name}'."] if given and name != given else []
            columns[name] = Column(name, cells[body, at], kinds[body, at], body + 1, notes)
    return columns


def typed_table(
    columns: dict[str, Column],
    decimal: str | None,
    codes: list[str],
    text: list[str],
    total: bool | None,
) -> pd.DataFrame:
    if unknown := [name for name in text if name not in columns]:
        raise ValueError(f"It has no column '{unknown[0]}'. {suggestion(unknown[0], columns)}")
    numeric = [c for name, c in columns.items() if name not in text and c.holds_numbers()]
    marks = {column.own_mark() for column in numeric} - {None}
    usual_mark = marks.pop() if len(marks) == 1 else None
    numbers = {column.name: column.numbers(decimal, usual_mark, codes) for column in numeric}
    aside = count_total_rows([*columns.values()], [*numbers.values()]) if total is None else total
    size = len(next(iter(columns.values())).rows) - aside
    if not size:
        raise ValueError("It has no rows of data above the total.")
    values = {}
    for name, whole in columns.items():
        column = Column(
            name, whole.cells[:size], whole.kinds[:size], whole.rows[:size], whole.notes
        )
        if name in numbers:
            values[name] = column.as_numbers(numbers[name][:size])
        else:
            values[name] = column.as_text(codes) if name in text else column.as_words(codes)
    table = pd.DataFrame(values)
    return table.set_axis(table.index + 1)
