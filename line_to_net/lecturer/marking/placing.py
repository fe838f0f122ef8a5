"""Whose notebook this is. Where the signs disagree, nobody's."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from unicodedata import normalize

from helpers.text import joined, tr
from line_to_net.lecturer.class_list import Student
from line_to_net.lecturer.marking.submissions import Submission

EXAMPLE_NUMBER = "F1F000000"
# The student's name in Moodle, and a number of Moodle's own. A folder's or a file's name starts so.
MOODLE = re.compile(r"([^/_]*)_\d+_assignsubmission_file")
_TYPED_NUMBER = re.compile(r"""^student_number\s*=\s*["']?([^"'\n#]*)""", re.M)
_SHORTEST_IN_TEXT = 4  # Fewer characters could be a lesson's number, or a copy's.


class Register:
    """The class list, indexed so that placing a file takes no longer in a large class."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._by_number = {_tidy(student.number): student for student in students}
        self._lengths = {n for n in map(len, self._by_number) if n >= _SHORTEST_IN_TEXT}
        self._by_word: dict[str, set[Student]] = defaultdict(set)
        self._by_name: dict[frozenset[str], set[Student]] = defaultdict(set)
        for student in students:
            self._by_name[_words(student.name)].add(student)
            for word in _words(student.name):
                self._by_word[word].add(student)

    def student_of(self, submission: Submission, author: str) -> Student:
        """`author` is where a report asks for a name. Raises ValueError unless one student fits."""
        cells = (cell.source for cell in submission.notebook.cells if cell.cell_type == "code")
        typed = {_tidy(number) for code in cells for number in _TYPED_NUMBER.findall(code)}
        if typed == {EXAMPLE_NUMBER}:
            submission.notes.append(tr("The notebook still has the example's student number."))
        typed -= {"", EXAMPLE_NUMBER}
        numbered = {self._by_number[number] for number in typed if number in self._by_number}
        found = self._named_by(submission.file, numbered | self._numbered_in(author))
        if len(found) > 1:
            numbers = joined(sorted(student.number for student in found))
            raise ValueError(tr("The file points to several students: {numbers}.", numbers=numbers))
        strangers = joined(sorted(n for n in typed if n not in self._by_number))
        stranger = tr(
            "The notebook's student number, {number}, is not in the class list.", number=strangers
        )
        if not found:
            nobody = tr(
                "No student of the class is named in the notebook, its file name or its folder. "
                "Spell the name in the class list as the folder does, or put the student number "
                "in the file's name."
            )
            raise ValueError(stranger if strangers else nobody)
        (student,) = found
        self._confirm(student, submission)
        submission.notes += [stranger] if strangers else []
        return student

    def owners_of(self, file: PurePosixPath) -> set[Student | str]:
        """Whom the path alone names: students of the list, and Moodle's users."""
        return {*self._named_by(file, set()), *MOODLE.findall(str(file))}

    def _named_by(self, file: PurePosixPath, numbered: set[Student]) -> set[Student]:
        """Those whose number or whole name is in the path, with those known by number already."""
        numbered = numbered | self._numbered_in(MOODLE.sub(r"\1/", str(file)))
        names = filter(None, map(_words, _labels(file)))
        named = {student for name in names for student in self._by_name.get(name, ())}
        # Two students may share a name, and then a number settles it.
        return numbered if named & numbered else numbered | named

    def _confirm(self, student: Student, submission: Submission) -> None:
        """One wrong digit makes a classmate's number, so a name in the path must fit as well."""
        moodle, name = MOODLE.search(str(submission.file)), _words(student.name)
        for label in [moodle[1]] if moodle else _labels(submission.file):
            words = _words(label)
            owners = [self._by_word.get(word, set()) for word in words if len(word) > 2]
            is_a_name = moodle or (owners and set.intersection(*owners))
            if not is_a_name or words == name or student in self._numbered_in(label):
                continue
            who = {"label": label, "student": f"{student.number} {student.name}".strip()}
            if name and not (_shortens(words, name) or _shortens(name, words)):
                raise ValueError(
                    tr("'{label}' handed this in, but it has the number of {student}.", **who)
                )
            if moodle:
                submission.doubts.append(tr("'{label}' was taken to be {student}.", **who))

    def _numbered_in(self, text: str) -> set[Student]:
        """Capitals and punctuation make no difference, but it must not be part of a longer one."""
        runs = (
            rf"(?!(?<=\d)\d)(?=((?:[^\W_][ ./_-]?){{{n - 1}}}[^\W_])(?!\d))" for n in self._lengths
        )
        found = (_tidy(number) for run in runs for number in re.findall(run, text))
        return {self._by_number[number] for number in found if number in self._by_number}


def _labels(file: PurePosixPath) -> list[str]:
    return re.split(r"/| - ", MOODLE.sub(r"\1/", str(file.with_suffix(""))))


def _tidy(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper()))


def _words(name: str) -> frozenset[str]:
    """Without accents, apostrophes, and the student number that Moodle may put beside a name."""
    words = map(_tidy, re.split(r"[\s_.,-]+", normalize("NFKD", name)))
    return frozenset(filter(str.isalpha, words))


def _shortens(short: frozenset[str], whole: frozenset[str]) -> bool:
    """As "M. Rizki" does "Muhammad Rizki Pratama". One word at least is written out."""
    rest = whole - short
    return bool(short & whole) and all(any(w.startswith(s) for w in rest) for s in short - whole)
