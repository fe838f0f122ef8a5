import copy
import os
import subprocess
import sys
import sysconfig

import nbformat
import pytest

from helpers.course_files import NOTEBOOKS
from helpers.exercises.catalogue import exercises_of
from line_to_net.carrying.notebooks import checked_by
from line_to_net.lecturer.assignments import assignment_files
from line_to_net.lecturer.command import main

LESSON = "01_regression_by_hand"


def points_of(notebook):
    return sum(cell.metadata.get("nbgrader", {}).get("points", 0) for cell in notebook.cells)


def answers_in(notebook):
    return [cell for cell in notebook.cells if "exercise" in cell.metadata]


def read(folder, name=LESSON):
    return nbformat.read(folder / f"{name}.ipynb", as_version=4)


def test_every_check_is_worth_one_mark():
    texts = {name: text for name, text in assignment_files() if name.endswith(".ipynb")}
    assert len(texts) >= 15
    for name, text in texts.items():
        notebook, lesson = nbformat.reads(text, as_version=4), int(name.split("/")[1][:2])
        checked = {number for number, exercise in exercises_of(lesson).items() if exercise.parts}
        posed = {cell.metadata.exercise for cell in answers_in(notebook)}
        assert points_of(notebook) == len(checked & posed) > 0, name


@pytest.mark.slow
def test_nbgrader_keeps_the_starters_and_marks_what_students_really_send(tmp_path, monkeypatch):
    api = pytest.importorskip("nbgrader.api")
    scripts = sysconfig.get_path("scripts")  # Not on the PATH, as after the README's commands.
    monkeypatch.setenv("PATH", os.pathsep.join(p for p in os.get_exec_path() if p != scripts))

    def nbgrader(*arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    def answered(notebook):
        for cell, right in zip(answers_in(notebook), solved, strict=True):
            cell.source = right.source
        return notebook

    main(["nbgrader", str(tmp_path)])
    done = nbgrader("generate_assignment", LESSON)
    assert done.returncode == 0, done.stderr
    release, solved = read(tmp_path / "release" / LESSON), answers_in(read(NOTEBOOKS / "solutions"))
    starters = [cell.source for cell in answers_in(read(NOTEBOOKS))]
    assert [cell.source for cell in answers_in(release)] == starters

    repeated, blank = answered(copy.deepcopy(release)), copy.deepcopy(release)
    place = next(at for at, cell in enumerate(repeated.cells) if checked_by(cell))
    repeated.cells.insert(place, copy.deepcopy(repeated.cells[place]))
    repeated.cells[place].id = "twin"
    answers_in(repeated)[0].source = "def broken("
    first = answers_in(repeated)[0].metadata.exercise
    assert first == checked_by(release.cells[place])
    for cell in filter(checked_by, blank.cells):
        cell.source = "pass"  # Emptying a check must not earn its mark.
    sent = {
        "plain/tugas saya": answered(read(NOTEBOOKS)),
        f"repeated/{LESSON}": repeated,
        f"blank/{LESSON}": blank,
        f"another-lesson/{LESSON}": read(NOTEBOOKS, "04_gradient_descent"),
    }
    for key, notebook in sent.items():
        student, name = key.split("/")
        (folder := tmp_path / "submitted" / student / LESSON).mkdir(parents=True)
        nbformat.write(notebook, folder / f"{name}.ipynb")
    done = nbgrader("autograde", LESSON)
    named = [line.split("'")[-2] for line in done.stderr.splitlines() if "for student '" in line]
    assert done.returncode and named == ["another-lesson"], done.stderr
    with api.Gradebook(f"sqlite:///{tmp_path / 'gradebook.db'}") as book:
        marks = {each.student.id: each.score for each in book.assignment_submissions(LESSON)}
    full = points_of(release)
    assert [marks[student] for student in ("plain", "repeated", "blank")] == [full, full - 1, 0]
