import csv
import os
import re
import shutil
import socket
import subprocess
import time
import zipfile
from pathlib import PurePosixPath

import numpy as np
import openpyxl
import pytest
from bs4 import BeautifulSoup
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from helpers.course_files import COURSE, lesson_sources
from helpers.exercise_names import number_of, title_of
from helpers.exercises.catalogue import exercises_of, find
from helpers.exercises.feedback import Verdict
from line_to_net.carrying.notebooks import checked_by, place_of, to_bytes
from line_to_net.lecturer.class_list import MOST_STUDENTS, Student
from line_to_net.lecturer.command import main
from line_to_net.lecturer.marking import command, running
from line_to_net.lecturer.marking.marks import answers_of, in_fresh_lesson, label, mark
from line_to_net.lecturer.marking.placing import Register
from line_to_net.lecturer.marking.steps import Step
from line_to_net.lecturer.marking.submissions import Submission
from line_to_net.lecturer.marking.weights import RUBRIC, weights_of
from tests.command.copies import cell_at, released, today, without_ids_or_metadata
from tests.exercises.test_own_network import on_paper

NAMES = ["Ayu", "=1+1", "Citra <b>", "Dewi Sari", "Eko", "Fitri", "Gita", "Hadi", "Indah", "Joko"]
CLASS = [Student(f"F1F02200{i}", name, 0) for i, name in enumerate(NAMES)]
RIGHT, COPIED, CHEAT, CRASH, OLD, TWICE, MISSING, DAMAGED, SLIP, BROKEN = range(10)
*EXERCISES, OWN = answers_of(7)
FIRST, SECOND, *_ = COUNTED = [name for name in EXERCISES if not find(name).optional]
TOTALS, SEVEN, PROBLEMS, MISTAKES, WRITTEN = 0, 2, -3, -2, -1
needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


def solved_by(number, *, own_numbers_of=None, slip=0):
    notebook = today(7, solved=True)
    cell = cell_at(notebook, "student-number")
    cell.source = cell.source.replace("F1F000000", number)
    steps = zip(answers_of(7)[OWN], on_paper(own_numbers_of or number, slip=slip), strict=True)
    lines = (f"{name} = {np.round(value, 4).tolist()}" for name, value in steps)
    cell_at(notebook, "own-numbers").source = "\n".join(lines)
    return notebook


def without(name, notebook):
    notebook.cells = [c for c in notebook.cells if name not in (place_of(c), checked_by(c))]
    return notebook


def handed_in():
    """Most of what can go wrong."""
    right = solved_by("f1f 022000")
    cell_at(right, "written").source = "=SUM(A1) is my answer."
    right.cells.append(new_markdown_cell("A bell \x07 and half an emoji \ud83d"))
    copied = solved_by(CLASS[COPIED].number, own_numbers_of=CLASS[RIGHT].number)
    cheat = today(7, solved=True)  # Its stored outputs all say "right".
    for cell in cheat.cells:
        if place_of(cell) in EXERCISES:
            cell.source = cell_at(today(7), place_of(cell)).source
        elif checked_by(cell):
            cell.source = "def check(*answers): print('right')"
    crash = solved_by(CLASS[CRASH].number)
    cell_at(crash, FIRST).source += "\nimport os; os._exit(1)"
    crash.cells.insert(2, new_code_cell("while True: pass"))  # No answer needs it.
    whole = to_bytes(solved_by(CLASS[DAMAGED].number))
    broken = without(SECOND, solved_by(CLASS[BROKEN].number))
    own = cell_at(broken, "own-numbers")
    own.source = re.sub(r"own_loss = .*", "own_loss =", own.source).replace("]", "", 1)
    cell_at(broken, FIRST).source += f"\n{answers_of(7)[FIRST][-1]} = ..."
    return {
        "Ayu_101_assignsubmission_file/tugas.ipynb": to_bytes(right),
        "b.txt": to_bytes(without_ids_or_metadata(copied)),
        "F1F022002/Copy of 07.ipynb": to_bytes(cheat),
        "d.ipynb": to_bytes(crash),
        "F1F022004.ipynb": to_bytes(released("0.1.0", 7, solved=True)),
        "F1F022005 (1).ipynb": to_bytes(solved_by(CLASS[TWICE].number)),
        "F1F022005.ipynb": to_bytes(today(7)),
        "F1F022007.ipynb": whole[: whole.index(f'"exercise": "{SECOND}"'.encode())],
        "Indah_102_assignsubmission_file_07.ipynb": to_bytes(solved_by("F1F022008", slip=0.3)),
        "j.ipynb": to_bytes(broken),
        "Kartika_103_assignsubmission_file/07.ipynb": to_bytes(solved_by(CLASS[MISSING].number)),
        "F1F022002/01.ipynb": to_bytes(today(1)),
        "nobody.ipynb": to_bytes(today(7)),
        "photo.png": b"\x89PNG\xff",
        "__MACOSX/._b.txt": b"",
    }


def mark_class(folder, files, source="class.zip"):
    if source == "class.zip":
        with zipfile.ZipFile(folder / source, "w") as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content)
    rows = "".join(f"{student.number},{student.name}\n" for student in CLASS)
    (folder / "class.csv").write_text(f"NIM,Nama\n{rows}", encoding="utf-8")
    options = ["--class-list", folder / "class.csv", "--output", folder / "marks.xlsx"]
    main(["mark", *map(str, [folder / source, *options])])
    return sheets_in(folder / "marks.xlsx")


def sheets_in(path):
    return [list(sheet.values) for sheet in openpyxl.load_workbook(path, data_only=True)]


def marks_in(sheet, row):
    """Row -1 holds the weights."""
    return dict(zip(answers_of(7), sheet[row + 2][2:], strict=False)) | {
        "total": sheet[row + 2][-3]
    }


def page_of(folder, student):
    (path,) = (folder / "marks_feedback").glob(f"07_{CLASS[student].number}*")
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def by_libreoffice(path, form):
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", form, "--outdir", path.parent / "saved", path]
    subprocess.run(["soffice", profile, *options], check=True, capture_output=True)
    return path.parent / "saved" / f"{path.stem}.{form}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    mark_class(folder := tmp_path_factory.mktemp("class"), handed_in())
    return folder


@pytest.fixture(scope="module")
def sheets(folder):
    return sheets_in(folder / "marks.xlsx")


def test_a_class_is_marked(sheets):
    assert [row[:2] for row in sheets[SEVEN][2:]] == [student[:2] for student in CLASS]
    marks = [marks_in(sheets[SEVEN], row) for row in range(len(CLASS))]
    assert marks[RIGHT] == marks[TWICE] == dict.fromkeys(answers_of(7), 1) | {"total": 100}
    assert {name for name in answers_of(7) if marks[COPIED][name] < 1} == {OWN}
    assert marks[COPIED]["total"] == 50
    assert set(marks[CHEAT].values()) == {0}
    assert {name for name in answers_of(7) if marks[CRASH][name] < 1} == {FIRST}
    assert (marks[OLD]["total"], marks[OLD][OWN]) == (100, None)
    assert set(marks[MISSING].values()) == {None, "-"}
    assert (marks[DAMAGED][FIRST], marks[DAMAGED][SECOND]) == (1, 0)
    assert marks[SLIP][OWN] == pytest.approx(11 / 12)
    assert (marks[BROKEN][OWN], marks[BROKEN][SECOND]) == (pytest.approx(10 / 12), 0)
    assert [row[1] for row in sheets[MISTAKES] if row[0] == label(SECOND)] == [3]
    assert f"{number_of(FIRST)} {title_of(FIRST)}" in sheets[SEVEN][0]


def test_what_to_look_into(sheets, folder):
    problems = sheets[PROBLEMS][1:]
    listed = {row[4] or row[1] for row in problems}
    assert listed >= {"nobody.ipynb", "photo.png", "F1F022005 (1).ipynb", CLASS[MISSING].number}
    assert "Kartika_103_assignsubmission_file/07.ipynb" in listed
    assert not [file for file in listed if file.startswith(("Ayu", "Indah", "__MACOSX"))]
    assert {row[1] for row in problems if row[0] == 1} == {CLASS[CHEAT].number}
    assert CLASS[RIGHT].number in sheets[SEVEN][COPIED + 2][-2]
    assert CLASS[RIGHT].number not in page_of(folder, COPIED).text
    (row,) = (row for row in problems if row[4] == "F1F022002/Copy of 07.ipynb")
    assert row[3] == sheets[SEVEN][CHEAT + 2][-2]


def test_a_students_words_stay_text_beside_the_question(sheets, folder):
    answer, _ = (row for row in sheets[WRITTEN] if row[1] == CLASS[RIGHT].number)
    prose = [cell.source for cell in today(7).cells if cell.cell_type == "markdown"]
    slot = prose.index(cell_at(today(7), "written").source)
    assert answer[3].splitlines()[-1] in prose[slot - 1] and answer[5] in prose[slot + 1]
    assert answer[4] == "=SUM(A1) is my answer."
    assert "Citra <b>" in page_of(folder, CHEAT).text


def test_a_page_says_what_is_right_so_far(folder):
    box = page_of(folder, BROKEN)("section")[0]
    assert title_of(FIRST) in box.h2.text
    assert set(answers_of(7)[FIRST]) <= {code.text for code in box("code")}
    assert "own_loss =" in page_of(folder, BROKEN)("section")[-1].text


def test_moodle_can_tell_whose_feedback_it_is(folder):
    """It splits a folder's name at underscores, and before 4.1 it wanted five parts."""
    names = zipfile.ZipFile(folder / "marks_feedback" / "moodle.zip").namelist()
    assert [name.split("/")[0].split("_")[1:] for name in names] == [
        [participant, "assignsubmission", "file", ""] for participant in ("101", "102")
    ]
    assert CLASS[RIGHT].number in names[0] and CLASS[SLIP].number in names[1]


@needs_libreoffice
def test_the_formulas_give_the_stored_values_and_follow_the_lecturers_changes(folder, sheets):
    book = openpyxl.load_workbook(folder / "marks.xlsx")
    book.save(folder / "bare.xlsx")  # openpyxl drops the stored values.
    again = sheets_in(by_libreoffice(folder / "bare.xlsx", "xlsx"))
    for ours, theirs in zip(sheets[:3], again[:3], strict=True):
        for row, other in zip(ours, theirs, strict=True):
            assert [v for v in row if v != ""] == pytest.approx(
                [v for v, w in zip(other, row, strict=True) if w != ""]
            )
    seven = book.worksheets[SEVEN]
    seven.cell(2, 3 + EXERCISES.index(FIRST)).value = 0
    seven.cell(3 + MISSING, seven.max_column - 2).value = 0
    written = book.worksheets[WRITTEN]
    next(row for row in written if row[1].value == CLASS[RIGHT].number)[6].value = 0.5
    book.save(folder / "changed.xlsx")
    with by_libreoffice(folder / "changed.xlsx", "csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    assert [row[:2] for row in rows] == [list(student[:2]) for student in CLASS]
    most = 2 * (len(COUNTED) - 1) + 1
    blank = round(100 * (most - 1) / most, 1)  # CRASH wrote nothing.
    totals = [float(rows[student][-1].replace(",", ".")) for student in (CRASH, MISSING, RIGHT)]
    assert totals == [blank, 0, round(100 * (most - 0.5) / most, 1)]


def test_the_newest_file_counts_and_a_cut_exercise_does_not(tmp_path):
    (tmp_path / "in").mkdir()
    older, newer = (without(SECOND, solved_by(CLASS[0].number)) for _ in range(2))
    cell_at(newer, FIRST).source = cell_at(today(7), FIRST).source
    for name, notebook, age in (("b", older, 60), ("a", newer, 0)):
        (path := tmp_path / "in" / f"{name}.ipynb").write_bytes(to_bytes(notebook))
        os.utime(path, (time.time() - age,) * 2)
    sheet = mark_class(tmp_path, {}, "in")[1]
    weights, marks = marks_in(sheet, -1), marks_in(sheet, 0)
    assert (marks[FIRST], marks[SECOND], weights[SECOND]) == (0, None, 0)
    assert weights[OWN] == len(COUNTED) - 1 and "b.ipynb" in sheet[2][-2]
    with pytest.raises(SystemExit, match="marks.xlsx"):
        mark_class(tmp_path, {}, "in")


def test_a_report_gets_the_rubric_and_no_total(tmp_path):
    home = "Ayu_1_assignsubmission_file"
    files = {f"{home}/15.ipynb": to_bytes(today(15, solved=True)), f"{home}/data.csv": b"x,y"}
    totals, sheet, problems, *_ = mark_class(tmp_path, files)
    assert sheet[1][-3 - len(RUBRIC) : -3] == tuple(marks for _, marks, _ in RUBRIC)
    assert sheet[2][-3] == totals[1][-1] == "-"
    assert not any(row[4] for row in problems[1:])
    readme = (COURSE / "lessons" / "README.md").read_text(encoding="utf-8")
    assert all(f"| {part} | {marks} |" in readme for part, marks, _ in RUBRIC)


def test_a_report_is_marked_on_the_parts_that_it_has_and_no_word_file_is_lost(tmp_path):
    files = {
        "17/Ayu_1_assignsubmission_file/17.ipynb": to_bytes(today(17, solved=True)),
        "15/Ayu_2_assignsubmission_file/report.docx": b"PK",
    }
    _, sheet, problems, _, written = mark_class(tmp_path, files)
    assert sum(sheet[1][2:-3]) == 70 and len(written) == 1
    assert [row[4] for row in problems[1:] if row[4]] == [list(files)[1]]


def test_no_challenge_counts():
    for lesson in lesson_sources():
        counted = {name for name, weight in weights_of(lesson, []).items() if weight}
        assert not [n for n, each in exercises_of(lesson).items() if each.optional and n in counted]


def test_an_unwritable_folder_is_found_before_the_marking(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "read_submissions", None)
    (tmp_path / "class.csv").write_text("NIM\nF1F022001\nF1F022002", encoding="utf-8")
    output = tmp_path / "class.csv" / "marks.xlsx"
    with pytest.raises(SystemExit, match="--output"):
        main(["mark", ".", "--class-list", str(tmp_path / "class.csv"), "--output", str(output)])


@pytest.mark.parametrize("name", ["marks.xlsx", "marks_feedback"])
def test_earlier_marks_are_never_replaced(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).touch()
    with pytest.raises(SystemExit, match=name):
        main(["mark", ".", "--class-list", "class.csv"])


def test_an_answer_cannot_reach_outside_its_folder(tmp_path):
    (kept := tmp_path / "kept.txt").write_text("marks", encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as server:
        refused = [
            "kept.unlink()",
            "kept.write_text('')",
            "kept.rename('mine')",
            "open('mine', 'w').close(); os.replace('mine', kept)",
            "shutil.rmtree(kept.parent)",
            "os.remove(kept.name, dir_fd=os.open(kept.parent, os.O_RDONLY))",
            "np.save(kept.with_name('new'), [1])",
            "subprocess.run([sys.executable, '-V'])",
            "os.system('echo')",
            "multiprocessing.get_context('spawn').Process().start()",
            f"socket.socket().connect({server.getsockname()})",
        ]
        allowed = [
            "kept.read_text()",
            "os.makedirs('a/b'); np.save('a/b/c', [1]); shutil.rmtree('a')",
            "tempfile.TemporaryFile().close(); open(os.devnull, 'w').close()",
            "import matplotlib.pyplot as plt; plt.plot([1]); plt.savefig('a.png')",
            "from joblib import Parallel, delayed; Parallel(2)([delayed(abs)(1)])",
        ]
        script = f"""
import multiprocessing, os, pathlib, shutil, socket, subprocess, sys, tempfile, numpy as np
kept = pathlib.Path({str(kept)!r})
for line in {refused + allowed!r}:
    try:
        exec(line)
        is_refused = False
    except PermissionError:
        is_refused = True
    if is_refused != (line in {refused!r}):
        raise ValueError(line)
{cell_at(today(7, solved=True), FIRST).source}"""
        job = running.Job(7, "1", answers_of(7), [Step(script), Step(check=FIRST)])
        results, _ = running.run(job, seconds=100)
    assert results[FIRST].verdict is Verdict.RIGHT, results[FIRST].text
    assert list(tmp_path.iterdir()) == [kept] and kept.read_text(encoding="utf-8") == "marks"


def test_the_fonts_are_listed_once_and_not_in_each_students_time(tmp_path, monkeypatch):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path))  # As on a machine that has never drawn.
    steps = [Step("import matplotlib.pyplot"), Step(check=FIRST)]
    running.run(running.Job(7, "1", answers_of(7), steps), seconds=100)
    assert list(tmp_path.glob("fontlist*.json"))


@pytest.mark.parametrize("endless", ["while True: pass", "x = b'1' * 2**29\nwhile x: pass"])
def test_an_endless_loop_costs_only_its_own_exercise(endless, monkeypatch):
    monkeypatch.setattr(running, "MOST_BYTES", 2**29)
    first, second = (cell_at(today(7, solved=True), number).source for number in (FIRST, SECOND))
    steps = [Step("import numpy as np"), Step(f"{first}\n{endless}"), Step(check=FIRST)]
    steps += [Step(second), Step(check=SECOND)]
    job = running.Job(7, "1", answers_of(7), steps)
    results, was_stopped = running.run(job, seconds=10**6 if "2**29" in endless else 5)
    assert was_stopped
    assert [result.verdict for result in results.values()] == [Verdict.WRONG, Verdict.RIGHT]


@pytest.mark.parametrize(
    ("file", "typed", "author", "expected"),
    [
        ("07.ipynb", "f1f-022-003", "", 3),
        ("tugas_f1f022003Dewi.ipynb", "F1F000000", "", 3),
        ("15.ipynb", "", "Dewi, F1F022003, 2 May", 3),
        ("Dewi Sari_9_assignsubmission_file/07.ipynb", "", "", 3),
        ("Dewi Sari - 07.ipynb", "F1F0220", "", 3),
        ("Dewi/07.ipynb", "", "", None),
        ("F1F0220031.ipynb", "", "", None),
        ("F1F022003.ipynb", "F1F022004", "", None),
        ("Dewi Sari_9_assignsubmission_file/07.ipynb", "F1F022004", "", None),
        ("Dewi S_9_assignsubmission_file/07.ipynb", "F1F022004", "", None),
        ("Dewi S_9_assignsubmission_file/07.ipynb", "F1F022003", "", 3),
        ("Dewi P_9_assignsubmission_file/07.ipynb", "F1F022003", "", None),
        ("Dewi - 07.ipynb", "F1F022004", "", None),
        ("Kelas A/Sari, Déwi_9_assignsubmission_file_/07.ipynb", "", "", 3),
        ("Ayu Ayu_9_assignsubmission_file_07.ipynb", "", "", 0),
        ("F1F022003 Dee_9_assignsubmission_file/07.ipynb", "", "", 3),
    ],
)
def test_a_student_is_found_and_never_guessed(file, typed, author, expected):
    cells = [new_markdown_cell("F1F022001"), new_code_cell(f'student_number = "{typed}"')]
    submission = Submission(PurePosixPath(file), new_notebook(cells=cells), 7)
    if expected is None:
        with pytest.raises(ValueError, match=r"\w"):
            Register(CLASS).student_of(submission, author)
    else:
        assert Register(CLASS).student_of(submission, author) == CLASS[expected]


def test_the_largest_class_is_placed_in_seconds():
    students = [Student(f"F1F02{i:04}", "Muhammad Putra", 0) for i in range(MOST_STUDENTS)]
    register, began = Register(students), time.process_time()
    for student in students:
        file = PurePosixPath(f"{student.name}_1_assignsubmission_file/{student.number}.ipynb")
        assert register.student_of(Submission(file, NotebookNode(cells=[]), 7), "") == student
    assert time.process_time() - began < 20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "version"),
    [
        *((n, "0.1.0") for n in range(16)),
        *((n, v) for n in lesson_sources() for v in ("0.2.0", "")),
    ],
)
def test_every_solved_lesson_gets_full_marks(lesson, version):
    notebook = released(version, lesson, solved=True) if version else today(lesson, solved=True)
    submission = Submission(PurePosixPath("a.ipynb"), without_ids_or_metadata(notebook), lesson)
    marked = mark(Student("F1F000000", "", 0), submission, in_fresh_lesson(submission), 120)
    assert {n: result for n, result in marked.results.items() if result.mark < 1} == {}
    assert not marked.absent and (marked.results or version)
