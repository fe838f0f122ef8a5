"""What the form asks when the table can't settle it. The study waits for the answers."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from helpers.tables.traps import levels_of
from helpers.text import joined, listed, number, tr
from line_to_net.lab.choices import Answer, Question, Topic


def about_codes(
    codes: dict[float, list[str]], missing: Sequence[Any], real: Sequence[float]
) -> list[Question]:
    """`codes` are as `likely_codes` gives them. `missing` and `real` are the answers so far."""
    codes = {code: names for code, names in codes.items() if code not in real}
    # One setting names them all, or typing one answer would undo another.
    missing, real = [*missing, *codes], [*real, *codes]
    return [
        Question(
            Topic.CODE,
            tr(
                "{code} stands in {columns}, far from the other values. "
                "Is it a code for “no value”?",
                code=code,
                columns=listed(columns, most=3),
            ),
            (
                Answer(tr("Yes, it means no value"), {"missing": [code]}, f"missing={missing}"),
                Answer(tr("No, it was measured"), {"real": [code]}, f"real={real}"),
            ),
        )
        for code, columns in codes.items()
    ]


def about_relation(groups: Sequence[str], orders: Sequence[list[str]]) -> Question:
    """`groups` and `orders` are the likeliest columns. The form's lists offer all the others."""
    unrelated = {"groups": [], "time": False}
    grouped = [
        Answer(tr("Grouped by '{name}'", name=name), unrelated | {"groups": [name]})
        for name in groups
    ]
    ordered = [
        Answer(tr("In time order, by {names}", names=listed(order)), unrelated | {"time": order})
        for order in orders
    ]
    return Question(
        Topic.RELATION,
        tr(
            "Are the rows unrelated, grouped, or in time order? They are grouped if several come "
            "from one person, place or batch. They are in time order if one thing was measured "
            "again and again. If no button fits, choose the columns under Groups or Time."
        ),
        (
            Answer(tr("Unrelated"), unrelated),
            *grouped,
            *ordered,
            Answer(tr("In time order, the oldest row first"), unrelated | {"time": True}),
        ),
    )


def about_copies(repeats: int, rows: int) -> Question:
    return Question(
        Topic.COPIES,
        tr(
            "{repeats} of the {rows} rows are identical to an earlier row. Were the same "
            "observations entered more than once?",
            repeats=number(repeats),
            rows=number(rows),
        ),
        (
            Answer(tr("Yes, they are copies"), {"copies": True}),
            Answer(tr("No, each row is another case"), {"copies": False}),
        ),
    )


def about_coded_classes(response: pd.Series) -> Question:
    return Question(
        Topic.CLASSES,
        tr(
            "'{name}' holds only the values {values}. Are they codes for classes, such as brands "
            "or yes and no? Or are they amounts, such as counts or scores?",
            name=response.name,
            values=joined(levels_of(response)),
        ),
        (
            Answer(tr("They are classes"), {"classify": True}),
            Answer(tr("They are amounts"), {"classify": False}),
        ),
    )


def about_restated_response(names: list[str], response: str, inputs: Sequence[str]) -> Question:
    def without(some: list[str], label: str) -> Answer:
        return Answer(label, {"removed": some}, f"inputs={[n for n in inputs if n not in some]}")

    # Of area and yield, whose product is the harvest, one may stay.
    singly = names if 1 < len(names) <= 3 or names == [*inputs] else []
    values = {"names": listed(names), "response": response}
    return Question(
        Topic.RESTATED_RESPONSE,
        tr(
            "{names} gives '{response}' almost exactly. Is one of them worked out from the "
            "other, such as the same amount in another unit?",
            **values,
        )
        if len(names) == 1
        else tr(
            "Together, {names} give '{response}' almost exactly. Is one of these columns worked "
            "out from the others, such as their sum, mean or product?",
            **values,
        ),
        (
            *[without(names, tr("Yes, leave out what gives it away"))] * (names != [*inputs]),
            *(without([name], tr("Yes, leave out '{name}'", name=name)) for name in singly),
            Answer(tr("No, it is measured on its own"), {"kept": names}, f"inputs={list(inputs)}"),
        ),
    )
