import subprocess
import sys

import nbformat
import pytest

from helpers.course_files import NOTEBOOKS
from helpers.exercises.catalogue import exercises_of
from line_to_net.lecturer.assignments import assignment_files
from line_to_net.lecturer.command import main

LESSON = "01_regression_by_hand"


def test_every_check_is_worth_one_mark():
    notebooks = [text for name, text in assignment_files() if name.endswith(".ipynb")]
    assert len(notebooks) == 15
    for lesson, text in enumerate(notebooks):
        cells = nbformat.reads(text, as_version=4).cells
        marks = sum(cell.metadata.get("nbgrader", {}).get("points", 0) for cell in cells)
        assert marks == sum(bool(exercise.parts) for exercise in exercises_of(lesson).values())


def test_three_submissions_get_their_marks(tmp_path):
    api = pytest.importorskip("nbgrader.api")

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")

    main(["nbgrader", str(tmp_path)])
    nbgrader("generate_assignment", LESSON)
    solved = nbformat.read(NOTEBOOKS / "solutions" / f"{LESSON}.ipynb", as_version=4)
    right = {cell.metadata.get("exercise"): cell.source for cell in solved.cells}
    del right[None]
    half = {number: right[number] for number in ("1.1", "1.2", "1.5")}
    half["1.3"] = right["1.3"].replace("29 / 20", "20 / 29")
    half["1.4"] = "def fit_line(inputs, responses)"
    for student, work in {"right": right, "half": half, "blank": {}}.items():
        notebook = nbformat.read(tmp_path / "release" / LESSON / f"{LESSON}.ipynb", as_version=4)
        for cell in notebook.cells:
            cell.source = work.get(cell.metadata.get("exercise"), cell.source)
            if student == "blank" and cell.source.startswith("check("):
                cell.source = "pass"  # Emptying a check must not earn its mark.
        folder = tmp_path / "submitted" / student / LESSON
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / f"{LESSON}.ipynb")
    nbgrader("autograde", LESSON)
    with api.Gradebook(f"sqlite:///{tmp_path / 'gradebook.db'}") as book:
        marks = {s.student.id: (s.score, s.max_score) for s in book.assignment_submissions(LESSON)}
    assert marks == {"right": (5, 5), "half": (3, 5), "blank": (0, 5)}
