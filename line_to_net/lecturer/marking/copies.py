"""Finds "Your own numbers" that are the answers for another student number."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from helpers.arrays import Array
from helpers.exercises.own_numbers_check import own_steps
from helpers.text import tr
from line_to_net.lecturer.class_list import Student
from line_to_net.lecturer.marking.marks import Marked
from line_to_net.lecturer.marking.placing import EXAMPLE_NUMBER


def note_copies(marked: Sequence[Marked], students: Sequence[Student]) -> None:
    """Such answers follow from each other, so only the steps that are right keep their marks."""
    numbers = [EXAMPLE_NUMBER, *(student.number for student in students)]

    @cache
    def keys(lesson: int) -> Array:
        return np.array([np.hstack([s.right for s in own_steps(lesson, n)]) for n in numbers])

    for each in marked:
        lesson = each.submission.lesson
        result = each.results.get(own := f"{lesson}.own")
        if not result or not result.numbers or (result.mark == 1 and not result.carried):
            continue
        within = [s.within for s in own_steps(lesson, "0") for _ in range(np.size(s.right))]
        shares = (abs(keys(lesson) - result.numbers) <= within).mean(axis=1)
        if shares.max() <= max(0.5, shares[numbers.index(each.student.number)]):
            continue
        each.results[own] = result._replace(mark=result.mark - result.carried)
        each.submission.notes.append(
            tr("“Your own numbers” fits another student number, so only right steps earn marks.")
        )
        each.submission.doubts.append(
            tr("“Your own numbers” holds the answers for {number}.", number=numbers[best])
            if (best := shares.argmax())
            else tr("“Your own numbers” holds the answers of the published solution.")
        )
