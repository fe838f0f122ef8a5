"""Reading a class list: who is in it, and the seed of each."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from helpers import read_table, student_seed
from helpers.tables.file_rows import see_row
from helpers.text import listed, sentences, suggestion, tr

MOST_STUDENTS = 2000
_NUMBER_HEADING = re.compile(
    r"\b(nim|npm|nrp|induk|nomor[\W_]*mahasiswa|id|student[\W_]*(number|no|id))\b", re.I
)
_WHOLE_NAME = re.compile(r"(full|students?)?name|nama(lengkap)?(mahasiswa|mhs|peserta|praktikan)?")
_FIRST_NAME = re.compile(r"(first|given)name|namadepan")
_LAST_NAME = re.compile(r"(last|family|sur)name|nama(belakang|akhir)")


class Student(NamedTuple):
    number: str
    name: str
    seed: int


def add_column_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--column", help=tr("the heading of the student numbers"))
    parser.add_argument(
        "--name-column", nargs="*", metavar="HEADING", help=tr("the headings of the names")
    )


def read_class_list(
    path: Path, column: str | None = None, name_columns: Sequence[str] | None = None
) -> list[Student]:
    table = read_table(path, text=True, total=False)
    if len(table) > MOST_STUDENTS:
        raise ValueError(
            tr("A class list may hold {most:,} students. Split this one.", most=MOST_STUDENTS)
        )
    column = column or _number_column(table)
    if name_columns is None:
        name_columns = _name_columns([heading for heading in table if heading != column])
    for heading in (column, *name_columns):
        if heading not in table:
            problem = tr("The list has no column '{column}'.", column=heading)
            raise ValueError(sentences(problem, suggestion(heading, table)))
    names = table[list(name_columns)].fillna("")
    students: dict[int, Student] = {}
    for row, number in table[column].fillna("").items():
        if not re.search(r"\d", number):
            problem = tr(
                "'{number}' in '{column}' is no student number. Correct or delete that row.",
                number=number,
                column=column,
            )
            raise ValueError(sentences(problem, see_row(table, row)))
        if re.fullmatch(r"\d[.,]\d+[eE]\+?\d+", number):
            raise ValueError(
                tr(
                    "A spreadsheet has rounded student {row}'s number to {number}. "
                    "Format the column as text, and enter the numbers again.",
                    row=row,
                    number=number,
                )
            )
        student = Student(number, " ".join(names.loc[row]).strip(), student_seed(number))
        if other := students.get(student.seed):
            raise ValueError(
                tr(
                    "{first} and {second} give the same seed. Is one repeated?",
                    first=other.number,
                    second=number,
                )
            )
        students[student.seed] = student
    return list(students.values())


def _number_column(table: pd.DataFrame) -> str:
    found = [name for name in table if _NUMBER_HEADING.search(name)]
    if len(found) != 1:
        raise ValueError(
            tr(
                "Which of the columns {columns} holds the student numbers? Name it with "
                '--column. If the list has no headings, type "student number" above the numbers.',
                columns=listed(table),
            )
        )
    return found[0]


def _name_columns(headings: list[str]) -> list[str]:
    whole, first, last = (
        [heading for heading in headings if kind.fullmatch(re.sub("[^a-z]", "", heading.lower()))]
        for kind in (_WHOLE_NAME, _FIRST_NAME, _LAST_NAME)
    )
    if len(whole) == 1 and len(first) == len(last):  # "Name" beside "Surname" is not whole.
        return whole
    if len(first) == len(last) == 1:
        return first + last
    if doubtful := [heading for heading in headings if re.search("(?i)(?<!user)nam[ae]", heading)]:
        raise ValueError(
            tr(
                "Which of the columns {columns} holds the students' names? Give its heading after "
                "--name-column. If none does, give that option with nothing after it.",
                columns=listed(doubtful),
            )
        )
    return []
