"""What each column of a lesson's sheet counts for, until the lecturer decides otherwise."""

import math
from collections.abc import Mapping, Sequence

from helpers.exercises.catalogue import exercises_of
from helpers.text import tr_later
from line_to_net.lecturer.marking.marks import AUTHOR, Marked, answers_of, is_own, places_in

RUBRIC = [  # As in lessons/README.md: each part, its marks, and the slot that it needs.
    (tr_later("Question and data"), 15, AUTHOR),
    (tr_later("Method"), 15, AUTHOR),
    (tr_later("Errors"), 20, AUTHOR),
    (tr_later("Overfitting and seeds"), 20, "write-seeds"),
    (tr_later("Importance"), 10, "write-importance"),
    (tr_later("Conclusions"), 15, AUTHOR),
    (tr_later("Reproducibility"), 5, AUTHOR),
]


def is_report(lesson: int) -> bool:
    return AUTHOR in places_in(lesson)


def cut_from_hand_out(marked: Sequence[Marked]) -> list[str]:
    """Those that most copies of one lesson lack. A student who deletes one still gets 0 for it."""
    return [
        name
        for name in answers_of(marked[0].submission.lesson)
        if 2 * sum(name in m.absent for m in marked) > sum(name in m.results for m in marked)
    ]


def weights_of(lesson: int, cut: Sequence[str]) -> dict[str, int]:
    """A report's exercises are only practice. "Your own numbers" is half of its lesson."""
    optional = {name for name, exercise in exercises_of(lesson).items() if exercise.optional}
    weights: dict[str, int] = {}
    for name in answers_of(lesson):
        counts = name not in (*cut, *optional) and not is_report(lesson)
        weights[name] = counts * (max(1, sum(weights.values())) if is_own(name) else 1)
    return weights


def total_of(marked: Marked, weights: Mapping[str, int]) -> float | None:
    """Out of 100, over the exercises that were in this copy."""
    most = sum(weights[name] for name in marked.results)
    earned = sum(weights[name] * result.mark for name, result in marked.results.items())
    return rounded(100 * earned / most) if most else None


def rounded(total: float) -> float:
    """To one decimal, with halves upwards, as a spreadsheet does."""
    return math.floor(round(10 * total, 9) + 0.5) / 10
