"""The printable pages: a class's answer key, and worksheets and exams with their keys."""

from collections.abc import Sequence
from os.path import lexists
from pathlib import Path
from typing import Any
from unicodedata import normalize

from jinja2 import Environment, PackageLoader, StrictUndefined

from helpers.languages import ENGLISH, language
from helpers.text import number, sentences, tr, tr_plural
from line_to_net.lecturer.answers import OWN_NUMBERS
from line_to_net.lecturer.class_list import Student
from line_to_net.lecturer.questions import questions_for
from line_to_net.lecturer.questions.question import Blank, shown

WORKSHEET_LESSONS = (1, 7)

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.globals |= {"tr": tr, "tr_plural": tr_plural, "language": language}
_TEMPLATES.filters["four"] = lambda value: number(value, "z.4f")
_TEMPLATES.filters["short"] = lambda value: value if isinstance(value, str) else shown(value)
_TEMPLATES.tests["blank"] = lambda cell: isinstance(cell, Blank)


def require_new(*paths: Path, advice: str = "") -> None:
    """Checked for a paper and its key together, so that they never come from two runs."""
    for path in filter(lexists, paths):
        advice = advice or tr("Delete it, or name another file with --output.")
        raise FileExistsError(sentences(tr("{path} exists.", path=path), advice))


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def answer_key(students: list[Student], lessons: Sequence[int] = tuple(OWN_NUMBERS)) -> str:
    cards = [(student, {n: OWN_NUMBERS[n](student.seed) for n in lessons}) for student in students]
    return render("answer_key.html", cards=cards)


def worksheets(version: int = 1, lessons: Sequence[int] = WORKSHEET_LESSONS) -> dict[str, str]:
    """The worksheet and its key, by file name. Each version has other numbers."""
    chosen = "" if tuple(lessons) == WORKSHEET_LESSONS else "".join(f"-{n:02}" for n in lessons)
    chosen += "" if language() == ENGLISH else f"_{language()}"
    questions = questions_for(lessons, version)
    return {
        f"worksheet_{version}{chosen}{'_key' * solved}.html": render(
            "worksheet.html", version=version, solved=solved, questions=questions
        )
        for solved in (False, True)
    }


def exam(
    students: list[Student], secret: str, lessons: Sequence[int], heading: tuple[str, str, str]
) -> list[str]:
    """The named papers and their key, without the secret. `heading`: course, date, duration."""
    if (secret := normalize("NFC", " ".join(secret.split()))) in ("", "WORDS"):  # As in the manual.
        raise ValueError(tr("After --secret, give a few words that no student can guess."))
    papers = [(student, questions_for(lessons, secret, student.seed)) for student in students]
    return [render(name, papers=papers, heading=heading) for name in ("exam.html", "exam_key.html")]
