"""One submission's marks: its work is carried into our lesson, and our checks judge it there."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from nbformat import NotebookNode

from helpers.course_files import lesson_sources, notebook_folder
from helpers.exercise_names import number_of, title_of
from helpers.exercises.catalogue import Part, exercises_of
from helpers.exercises.feedback import Verdict
from helpers.exercises.own_numbers_check import own_steps
from helpers.languages import ENGLISH, languages
from helpers.text import joined, tr
from line_to_net.carrying.carry import Carried, carry
from line_to_net.carrying.editions import edition_of, released_cells
from line_to_net.carrying.notebooks import checked_by, place_of, read
from line_to_net.lecturer.class_list import Student
from line_to_net.lecturer.marking.running import Job, Result, run
from line_to_net.lecturer.marking.steps import OWN_NUMBERS, steps_for
from line_to_net.lecturer.marking.submissions import Submission

AUTHOR = "write-author"  # Only a report has this slot.


@dataclass
class Marked:
    student: Student
    submission: Submission
    results: dict[str, Result]
    absent: set[str]  # Exercises that were cut from this copy, by the lecturer or the student.


def in_fresh_lesson(submission: Submission) -> Carried:
    return carry(
        submission.notebook, _in_their_language(submission), released_cells(submission.lesson)
    )


def author_of(carried: Carried) -> str:
    return "\n".join(cell.source for cell in carried.work if place_of(cell) == AUTHOR)


@cache
def answers_of(lesson: int) -> dict[str, list[str]]:
    """The variables that each checked exercise is judged by. "Your own numbers" comes last."""
    parts: dict[str, Sequence[Part]] = {n: each.parts for n, each in exercises_of(lesson).items()}
    parts[f"{lesson}.own"] = own_steps(lesson, "0")
    return {name: [part.name for part in each] for name, each in parts.items() if each}


def places_in(lesson: int) -> set[str]:
    return set(map(place_of, _fresh(lesson).cells))


def is_own(name: str) -> bool:
    return name.endswith(".own")


def label(name: str) -> str:
    if is_own(name):
        return tr("Your own numbers")
    return f"{number_of(name)} {title_of(name)}".replace("`", "")


def mark(student: Student, submission: Submission, carried: Carried, seconds: float) -> Marked:
    lesson, notes = submission.lesson, submission.notes
    released = released_cells(lesson)
    edition = edition_of(submission.notebook, released)
    offered = {ours.place for ours in released if ours.edition <= edition}
    offered |= set(map(place_of, carried.work))
    every = answers_of(lesson)
    answers = {
        n: names for n, names in every.items() if (OWN_NUMBERS if is_own(n) else n) in offered
    }
    if lacking := [label(number) for number in every if number not in answers]:
        notes.append(
            tr(
                "This copy is an older one. The total leaves out: {exercises}.",
                exercises=joined(lacking),
            )
        )
    if not carried.work:
        notes.append(tr("Nothing was typed in this notebook. Is it the right file?"))

    def judged(cells: list[NotebookNode], numbers: list[str]) -> tuple[dict[str, Result], bool]:
        wanted = {number: answers[number] for number in numbers}
        return run(Job(lesson, student.number, wanted, steps_for(cells, wanted)), seconds)

    results, was_stopped = judged(carried.notebook.cells, list(answers))
    wrong = [n for n in answers if n in map(place_of, carried.work) and results[n].mark < 1]
    if was_stopped:
        notes.append(tr("Some code crashed or did not end. The rest was still marked."))
    if wrong and edition < edition_of(_in_their_language(submission), released):
        # A variable that an answer reads may have had another meaning in the older lesson.
        in_own_copy, _ = judged(submission.notebook.cells, wrong)
        results |= {
            n: each
            for n, each in in_own_copy.items()
            if each.verdict is not Verdict.NOT_TRIED and each.mark >= results[n].mark
        }
    cells = [*submission.notebook.cells, *carried.work]
    absent = set(answers).difference(map(place_of, cells), map(checked_by, cells))
    return Marked(student, submission, {n: results[n] for n in answers}, absent)


def _in_their_language(submission: Submission) -> NotebookNode:
    """An answer may use the lesson's labels. An editor can drop metadata, so the text decides."""
    theirs = {cell.source for cell in submission.notebook.cells}
    editions = [_fresh(submission.lesson, language) for language in languages()]
    return max(editions, key=lambda ours: sum(cell.source in theirs for cell in ours.cells))


@cache
def _fresh(lesson: int, language: str = ENGLISH) -> NotebookNode:
    notebook = read(notebook_folder(language) / f"{lesson_sources()[lesson].parent.name}.ipynb")
    for cell in notebook.cells:
        cell.pop("outputs", None)
    return notebook
