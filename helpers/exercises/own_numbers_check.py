"""Checks a student's own variant. It is handed in, so only right or wrong is told of each step."""

from typing import Any

from IPython.display import display

from helpers.data.own_numbers import student_seed
from helpers.exercises.catalogue import Value, catalogue_of
from helpers.exercises.cell_history import cell_that_set
from helpers.exercises.comparing import agree, is_blank
from helpers.exercises.feedback import Feedback, Verdict, as_code, overall
from helpers.text import tr


def own_steps(lesson: int, student_number: str) -> list[Value]:
    """The right answers for this student, or none if the lesson has no "Your own numbers"."""
    steps = getattr(catalogue_of(lesson), "own_numbers", None)
    return steps(student_seed(student_number)) if steps else []


def assess_own_numbers(lesson: int, student_number: str, *answers: Any) -> dict[str, Verdict]:
    steps = own_steps(lesson, student_number)
    if len(answers) != len(steps):
        call = ", ".join([str(lesson), "student_number", *(step.name for step in steps)])
        raise TypeError(tr("This check is called as {call}.", call=f"check_own_numbers({call})"))
    return {step.name: _verdict(step, answer) for step, answer in zip(steps, answers, strict=True)}


def check_own_numbers(lesson: int, student_number: str, *answers: Any) -> None:
    """Show which steps of "Your own numbers" are right."""
    verdicts = assess_own_numbers(lesson, student_number, *answers)
    names = {kind: as_code(n for n in verdicts if verdicts[n] is kind) for kind in Verdict}
    sentences = {
        Verdict.RIGHT: tr("Right: {names}.", names=names[Verdict.RIGHT]),
        Verdict.WRONG: tr("Not right yet: {names}.", names=names[Verdict.WRONG]),
        Verdict.NOT_TRIED: tr("Still to do: {names}.", names=names[Verdict.NOT_TRIED]),
    }
    heading = tr(
        "Your own numbers: {right} of {count} steps are right.",
        right=list(verdicts.values()).count(Verdict.RIGHT),
        count=len(verdicts),
    )
    text = " ".join(sentence for kind, sentence in sentences.items() if names[kind])
    display(Feedback(heading, text, verdict=overall(verdicts), exercise=f"{lesson}.own"))


def _verdict(step: Value, answer: Any) -> Verdict:
    if is_blank(answer):
        return Verdict.WRONG if cell_that_set(step.name).error else Verdict.NOT_TRIED
    return Verdict.RIGHT if agree(answer, step.right, step.within) else Verdict.WRONG
