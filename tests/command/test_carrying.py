import copy
from functools import cache

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from helpers.course_files import lesson_sources, notebook_folder
from helpers.exercise_names import EARLIER_RELEASES, names_in
from line_to_net.carrying import editions
from line_to_net.carrying.carry import carry
from line_to_net.carrying.editions import including, released_cells
from line_to_net.carrying.notebooks import is_exercise, parse, place_of, read, to_bytes
from line_to_net.carrying.statements import needed_for, statements_in
from line_to_net.report_tags import OLD_CODE
from tests.command.copies import (
    RELEASED,
    RELEASES,
    cell_at,
    cell_with,
    file_name,
    first_edition,
    released,
    today,
    without_ids_or_metadata,
)

EDITORS = pytest.mark.parametrize("saved", [copy.deepcopy, without_ids_or_metadata])


def sources(notebook):
    return [cell.source for cell in notebook.cells]


def lesson(*cells):
    """A cell is text, or text and its exercise. Prose starts with a capital, and ends in a stop."""
    notebook = new_notebook()
    for cell in cells:
        text, exercise = (cell, "") if isinstance(cell, str) else cell
        new = new_markdown_cell if text.endswith(".") and text[0].isupper() else new_code_cell
        metadata = {"exercise": exercise} if exercise else {}
        notebook.cells.append(new(text, id=editions.fingerprint(text), metadata=metadata))
    return notebook


def old_code(notebook):
    """The code that was turned into text."""
    texts = [cell.source for cell in notebook.cells if OLD_CODE in cell.metadata.get("tags", [])]
    return [text.partition("python\n")[2].rpartition("\n")[0] for text in texts]


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


@EDITORS
@pytest.mark.parametrize(("version", "number"), RELEASED)
def test_a_released_lesson_is_ours_and_its_answers_go_to_their_exercises(version, number, saved):
    fresh, known = today(number), released_cells(number)
    assert carry(saved(released(version, number)), fresh, known).notebook == fresh
    solved = released(version, number, solved=True)
    carried = carry(saved(solved), fresh, known)
    places = set(map(place_of, fresh.cells))
    for cell in solved.cells:
        if is_exercise(place_of(cell)):
            (now,) = (each for each in carried.work if each.source == cell.source)
            assert place_of(now) == place_of(cell) or place_of(cell) not in places


@EDITORS
@pytest.mark.parametrize("version", RELEASES)
def test_a_student_number_finds_its_slot(version, saved):
    old = released(version, 7)
    cell = cell_with(old, "student_number =")
    cell.source = cell.source.replace("F1F000000", "F1F022007")
    new = carry(saved(old), today(7), released_cells(7), to_run=True).notebook
    wanted = cell_at(today(7), "student-number").source.replace("F1F000000", "F1F022007")
    assert cell_at(new, "student-number").source == wanted


@EDITORS
@pytest.mark.parametrize(
    ("version", "number", "language"),
    [("0.1.0", 15, ""), ("0.2.0", 15, ""), ("0.2.0", 15, "id"), ("0.2.0", 17, "")],
)
def test_a_released_report_keeps_its_settings_and_writing(version, number, language, saved):
    old = released(version, number, language=language)
    form = cell_with(old, "form = choose_")
    form.source = form.source.replace("file=None", 'file="padi.csv"').replace("=918", "=77")
    known = released_cells(number)
    slots = {ours.id: ours.place for ours in known if ours.place.startswith("write-")}
    written = {slots[cell.id]: cell for cell in old.cells if cell.id in slots}
    for slot, cell in written.items():
        cell.source = f"My words for {slot}."
    old.cells.insert(-1, new_code_cell("mine = report.data()"))
    fresh = today(number)
    new = carry(saved(old), fresh, known, to_run=True).notebook
    settings = cell_at(new, "settings").source
    assert 'file="padi.csv"' in settings and "seed=77" in settings
    assert set(code_of(new)) - set(code_of(fresh)) == {settings}
    assert old_code(new) == ["mine = report.data()"]
    assert len(written) > 5 and {cell.source for cell in written.values()} <= set(sources(new))
    for slot in written.keys() & map(place_of, fresh.cells):
        assert cell_at(new, slot).source == written[slot].source


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_a_changed_line_follows_into_the_one_cell_that_still_has_it(version):
    old, ours, theirs = released(version, 15), "= [5, 10, 20], [100, 300]", "= [2, 4], [50, 100]"
    grid = cell_with(old, ours)
    grid.source = grid.source.replace(ours, theirs)
    new = carry(old, today(15), released_cells(15), to_run=True).notebook
    assert code_of(new) == [code.replace(ours, theirs) for code in code_of(today(15))]
    assert not old_code(new)


def test_a_paragraph_added_to_a_rewritten_chapter_stays_in_the_report():
    old, mine = released("0.2.0", 15), new_markdown_cell("My own theory.")
    old.cells.insert(old.cells.index(cell_at(old, "write-expectation")) - 1, mine)
    new = carry(old, today(15), released_cells(15), to_run=True).notebook
    place = sources(new).index(mine.source)
    assert sources(new).index(cell_at(new, "write-scope").source) < place
    assert place < sources(new).index(cell_at(new, "write-data").source)


@EDITORS
def test_work_goes_where_it_belongs_in_a_rewritten_lesson(saved):
    one, two, three = names_in(1)[:3]
    old = lesson(
        "Intro.", "days = [1, 2]", "rate = 0.1  # old\nsteps = 5\nprint(rate, steps)",
        "First question.", ("a = ...", one), "Second question.", ("b = ...", two), "Bye.",
    )  # fmt: skip
    fresh = lesson(
        "Intro.", "rate = 0.1  # new\nsteps = 5\nprint(rate, steps)\nmore = 1",
        "Better question.", ("a = ...", one), ("c = ...", three), "Bye.",
    )  # fmt: skip
    known = including([], old)
    old.cells[2].source = old.cells[2].source.replace("0.1", "0.5") + "\nmine = 1"
    old.cells[4].source, old.cells[6].source = "a = steps", "b = 2"
    old.cells.insert(1, new_markdown_cell("My note."))
    carried = carry(saved(old), fresh, known, to_run=True)
    text = sources(carried.notebook)
    assert text[:7] == [
        "Intro.", "My note.",
        "rate = 0.5  # old\nsteps = 5\nprint(rate, steps)\nmore = 1\nmine = 1",
        "Better question.", "a = steps", "c = ...", "Bye.",
    ]  # fmt: skip
    assert text[7].startswith("## ") and text[8] == "Second question."
    assert old_code(carried.notebook) == ["b = 2"]
    assert carried.kept == carried.notebook.cells[9:]
    assert sources(carry(carried.notebook, fresh, known, to_run=True).notebook) == text


@EDITORS
@pytest.mark.parametrize(
    ("given", "starter", "is_renamed", "still_runs"),
    [
        ("def f(x): return x\nnew = 1", "a = ...", False, True),
        ("def f(x, y=0): return x", "a = ...", False, True),
        ("g = 1", "a = ...", False, False),
        ("def f(x, y): return x", "a = ...", False, False),
        ("def f(x): return x", "a = ...\nb = ...", False, False),
        ("def f(x): return x", "a = ...", True, False),
    ],
)
def test_an_answer_to_a_changed_exercise_stands_beside_it_as_text(
    given, starter, is_renamed, still_runs, saved
):
    names = names_in(1)
    old = lesson("def f(x): return x", "Old question.", ("a = ...", names[0]), "The end.")
    known = including([], old)
    old.cells[2].source = "a = f(2)"
    old.cells.append(new_code_cell("twice = 2 * a"))
    used = f"used = {', '.join(line[0] for line in starter.splitlines())}"
    fresh = lesson(given, "New question.", (starter, names[is_renamed]), used, "The end.")
    new = carry(saved(old), fresh, known, to_run=True).notebook
    exec("\n".join(code_of(new)), variables := {})
    assert variables["a"] == (2 if still_runs else ...)
    assert old_code(new) == ([] if still_runs else ["a = f(2)", "twice = 2 * a"])
    assert "a = f(2)" in new.cells[2 if still_runs else 3].source


def test_code_that_uses_what_has_become_an_exercise_does_not_run():
    old = lesson("Title.", "a = 1")
    known = including([], old)
    old.cells.append(new_code_cell("twice = 2 * a"))
    new = carry(old, lesson("Title.", ("a = ...", names_in(1)[0])), known, to_run=True).notebook
    assert old_code(new) == ["twice = 2 * a"]


def test_a_hint_by_its_old_number_still_means_its_exercise():
    name = names_in(1)[0]
    number = next(n for n, each in EARLIER_RELEASES["numbers"].items() if each == name)
    old = lesson("Title.", f'# hint("{number}")', '# hint("3.3")')
    known = including([], old)
    for cell in old.cells[1:]:
        cell.source = cell.source.removeprefix("# ")
    new = carry(old, lesson("Title.", f'# hint("{name}")'), known, to_run=True).notebook
    assert sources(new) == ["Title.", f'hint("{name}")']


@EDITORS
def test_an_answer_that_an_older_edition_taught_word_for_word_is_still_an_answer(saved):
    name = names_in(1)[0]
    fresh = lesson("New text.", ("a = ...", name), f'check("{name}", a)')
    known = including(including([], lesson("Old text.", "a = 2")), fresh)
    theirs = copy.deepcopy(fresh)
    theirs.cells[1].source = "a = 2"
    assert cell_at(carry(saved(theirs), fresh, known).notebook, name).source == "a = 2"


def test_what_had_no_place_stays_under_its_heading_in_the_next_update():
    old, fresh = lesson("Title.", *"ABCDEF", "End."), lesson("Title.", "Three.", "End.")
    known = including([], old)
    old.cells.insert(4, new_markdown_cell("My note."))
    once = carry(old, fresh, known)
    assert [cell.source for cell in once.kept] == ["My note."]
    assert carry(once.notebook, fresh, known) == once


@pytest.mark.parametrize("number", lesson_sources())
def test_another_language_and_back_gives_the_same_notebook(number):
    english, indonesian = today(number), read(notebook_folder("id") / file_name(number))
    theirs = copy.deepcopy(english)
    for position, cell in enumerate(theirs.cells):
        cell.source += f"\n\n# mine {position}" if position % 3 else ""
    for position in range(len(theirs.cells), 0, -5):
        theirs.cells.insert(position, new_markdown_cell(f"My note {position}."))
    theirs.cells += [new_code_cell(code_of(english)[0]), new_markdown_cell("My closing note.")]
    there = carry(theirs, indonesian, released_cells(number), to_run=True).notebook
    assert [cell.id for cell in there.cells] == [cell.id for cell in theirs.cells]
    for ours in indonesian.cells:
        assert is_exercise(place_of(ours)) or ours.source in "\n".join(sources(there))
    back = carry(there, english, released_cells(number), to_run=True).notebook
    assert sources(back) == sources(theirs)


def test_a_build_remembers_its_cells_for_later_releases(tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "_record", lambda _: tmp_path / "editions.json")
    for text in ("First.", "Second.", "Second."):
        editions.remember(1, lesson("Title.", text))
    known = editions._recorded(1)
    assert [cell.edition for cell in known] == [1, 1, 2]
    for text in ("First.", "Second."):
        assert not carry(lesson("Title.", text), lesson("Title.", "Third."), known).work


@cache
def start(number, is_old):
    notebook = (first_edition if is_old else today)(number)
    for cell in notebook.cells:
        cell.update({"outputs": []} if cell.cell_type == "code" else {})
    return notebook


ACTIONS = ["replace", "append", "change a line", "add code", "add prose", "move", "copy", "delete"]
TEXT = st.text(st.characters(exclude_categories=["Cs", "Cc", "Zl", "Zp"]), max_size=8)
EDITS = st.tuples(st.sampled_from(ACTIONS), st.integers(0, 999), st.integers(0, 999), TEXT)


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from([1, 9, 15]),
    st.booleans(),
    st.sampled_from([copy.deepcopy, without_ids_or_metadata]),
    st.lists(EDITS, max_size=12),
)
def test_no_text_that_a_student_typed_is_ever_lost(number, is_old, saved, edits):
    notebook = copy.deepcopy(start(number, is_old))
    cells = notebook.cells
    for count, (action, first, second, text) in enumerate(edits):
        answers = [cell for cell in cells if place_of(cell)]
        cell = answers[first % len(answers)] if first % 2 and answers else cells[first % len(cells)]
        typed, to = f"typed_{count} = {text}", second % len(cells)
        lines = cell.source.split("\n")
        match action:
            case "replace":
                cell.source = typed
            case "append":
                cell.source += f"\n{typed}"
            case "change a line":
                lines[second % len(lines)] = typed
                cell.source = "\n".join(lines)
            case "add code" | "add prose":
                cells.insert(to, (new_code_cell if "code" in action else new_markdown_cell)(typed))
            case "move":
                cells.insert(to, cells.pop(cells.index(cell)))
            case "copy":
                cells.insert(to, copy.deepcopy(cell))
            case "delete":
                cells.remove(cell)

    def typed_lines(notebook):
        lines = "\n".join(sources(notebook)).split("\n")
        return {line for line in lines if line.startswith("typed_")}

    fresh, known = start(number, False), released_cells(number)
    once = parse(to_bytes(carry(saved(notebook), fresh, known, to_run=True).notebook))
    assert typed_lines(once) >= typed_lines(notebook)
    assert len({cell.id for cell in once.cells}) == len(once.cells)
    assert set(map(place_of, fresh.cells)) <= set(map(place_of, once.cells))
    assert typed_lines(carry(once, fresh, known).notebook) >= typed_lines(notebook)


def test_an_updated_notebook_is_valid_and_keeps_a_pasted_picture():
    old = without_ids_or_metadata(first_edition(1, solved=True))
    old.cells[0].attachments = {"a.png": {"image/png": "AAAA"}}
    new = nbformat.reads(to_bytes(carry(old, today(1), released_cells(1)).notebook).decode(), 4)
    nbformat.validate(new)
    assert [cell.attachments for cell in new.cells if "attachments" in cell] == [
        old.cells[0].attachments
    ]


@pytest.mark.parametrize("number", lesson_sources())
def test_an_untouched_lesson_holds_no_work(number):
    saved = without_ids_or_metadata(today(number))
    assert not carry(saved, today(number), released_cells(number)).work


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("a = 1; a = 2; b = 3; x = a", [1, 3]),
        ("x = []; y = 1; x.append(y); print(x)", [0, 1, 2]),
        ("i = 9; y = 8; x = 0\nfor i in (1, 2):\n  y = i\n  if y: break\n  x += y", [2, 3]),
        ("%%time\na = 1\n%time x = a", [0, 1]),
        ("x = 1; x += 1; y = x", [0, 1]),
        ("def f(y): return y + g\ny = 1\ng = 2\nx = f(3)", [0, 2, 3]),
        ("import numpy as np; np.random.seed(1); np.ones(2); x = np.random.rand()", [0, 1, 3]),
        ("import numpy as np; x = np.eye(2); np.fill_diagonal(x, 3); x[0] = 1", [0, 1, 2, 3]),
        ("from math import *\n!pip install something\nx = exp(1)", [0, 2]),
    ],
)
def test_only_the_statements_that_a_variable_depends_on_are_needed(code, needed):
    assert sorted(needed_for(["x"], statements_in(code))) == needed
