"""How a table's rows are related. Only what is plain to see is settled without a question."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.tables.dates import as_dates, as_months
from helpers.tables.time_order import period_numbers
from helpers.tables.traps import holds_numbers, looks_like_id
from line_to_net.lab import questions, time_columns
from line_to_net.lab.choices import Choices, Question

FEWEST_GROUPS = 7  # So that 80% of them fill five folds.
MANY = 30  # Periods or different rows.
STRAY = 0.05  # The share of identical rows that needs no explanation.


@dataclass(frozen=True)
class Relation:
    groups: list[str]
    time: list[str] | bool  # True for the order of the rows.
    question: Question | None = None

    @property
    def time_columns(self) -> list[str]:
        return self.time if isinstance(self.time, list) else []


def relation_of(table: pd.DataFrame, choices: Choices, usable: list[str]) -> Relation:
    """`table` lacks the response, and `usable` lists the columns that could be inputs."""
    groups = None if choices.groups is None else list(dict.fromkeys(choices.groups))
    time = choices.time
    if not (time is None or isinstance(time, bool)):
        time = time_columns.largest_first(table, time) or False
    orders = time_columns.time_candidates(table)
    orders.sort(key=lambda names: not time_columns.is_a_record(table, names))
    order = time if isinstance(time, list) else next(iter(orders), [])
    dated = table.dropna(subset=order)
    periods = period_numbers(dated, order or True)
    repeated = [name for name in table if name not in order and _repeats(table[name])]
    repeated.sort(key=lambda name: not _is_a_label(table[name]))

    places = [name for name in dated if name not in order and _is_a_place(dated[name], periods)]
    if places and groups in (None, places[:1]):
        # Such as districts by years. Test on whichever there are more of.
        count = table[places[0]].nunique()
        if time is None:
            time = count < max(FEWEST_GROUPS, 0 if groups else len(set(periods))) and order
        if time or (count >= FEWEST_GROUPS and not choices.asks_for(places[0])):
            groups = places[:1]
    names = [n for n in repeated if _is_a_label(table[n]) and n not in usable]
    names = [name for name in names if not choices.asks_for(name)]
    if groups is None and names and (time is False or (time is None and not order)):
        groups = names[:1]
    elif time is None and not groups and order and _is_a_series(table, order, periods):
        time = order if groups == [] or not names or len(set(periods)) == len(dated) else None
    if groups or time or (groups == [] and time is False):
        return Relation(groups or [], time or False)
    likely = [name for name in repeated if _is_a_label(table[name]) or _is_regular(table[name])]
    return Relation([], False, questions.about_relation(likely[:3], orders[:2]))


def are_copies(rows: pd.DataFrame, whole_rows: pd.DataFrame) -> bool | None:
    """Whether many identical rows are one observation each. None if the table can't tell.

    With a few values in each column, different people give identical rows by chance, and far more
    often if the columns agree, as a survey's do. Only a fine measurement rules that out.
    `whole_rows` also has the columns that are set aside, such as names.
    """

    def share_of_equal_pairs(columns: list[str]) -> float:
        counts = rows.groupby(columns, dropna=False, observed=True).size().to_numpy(float)
        return (counts * (counts - 1)).sum() / (len(rows) * (len(rows) - 1))

    by_chance = math.prod(share_of_equal_pairs([name]) for name in rows)
    found = share_of_equal_pairs(list(rows))
    if not whole_rows.duplicated().any() or found < 1.5 * by_chance:
        return False
    is_fine = rows.nunique().max() >= max(MANY, len(rows.drop_duplicates()) / 2)
    return True if is_fine and found > 10 * by_chance else None


def _is_a_label(column: pd.Series) -> bool:
    """Words, or whole numbers under a name such as 'id'."""
    if holds_numbers(column):
        return looks_like_id(column.drop_duplicates())
    return as_dates(column) is None and as_months(column) is None


def _repeats(column: pd.Series) -> bool:
    """Whether it could name groups: many words or whole numbers, of which a good part recur."""
    counts = column.value_counts().loc[lambda count: count > 0]
    if len(counts) < FEWEST_GROUPS or column.isna().mean() > 0.1:
        return False
    is_whole = not holds_numbers(column) or not (column.dropna() % 1).any()
    is_spread = counts.max() <= 0.3 * len(column)
    return is_whole and is_spread and counts[counts > 1].sum() >= 0.2 * len(column)


def _is_regular(column: pd.Series) -> bool:
    """Unlike a measurement's, a subject's number comes in runs, or equally often."""
    counts = column.value_counts()
    return column.ne(column.shift()).mean() < 0.6 or counts.std() < counts.mean() / 3


def _is_a_place(column: pd.Series, periods: np.ndarray) -> bool:
    """Whether each of its names is seen once a period, as a district is in a table by years."""
    count, rows = column.nunique(), len(column)
    if not (1 < count <= rows / 2 and 0.5 * count * len(set(periods)) <= rows):
        return False
    pairs = pd.DataFrame({"name": column.array, "period": periods})
    is_shared = len(set(periods)) <= rows / 2
    return is_shared and pairs.duplicated().mean() < 0.05 and _is_a_label(column)


def _is_a_series(table: pd.DataFrame, order: list[str], periods: np.ndarray) -> bool:
    count = len(set(periods))
    is_dated = len(order) > 1 or as_dates(table[order[0]]) is not None
    is_fine = count >= 0.9 * len(periods) or (is_dated and count >= MANY)
    return is_fine and time_columns.is_a_record(table, order)
