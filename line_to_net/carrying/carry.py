"""A fresh lesson with a student's work in it. Nothing that they typed is left behind."""

import copy
from collections import defaultdict
from functools import cache
from itertools import islice, zip_longest
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from helpers.languages import languages, speaking
from helpers.text import tr
from line_to_net.carrying.changed import with_old_code_as_text
from line_to_net.carrying.earlier import has_fixed_numbers, with_lasting_names
from line_to_net.carrying.editions import Released, including
from line_to_net.carrying.merging import edited, translated
from line_to_net.carrying.notebooks import checked_by, fingerprint, is_exercise, place_of
from line_to_net.carrying.recognising import Found, most_alike, recognise
from line_to_net.carrying.statements import names_set, statements_of

_HEADING_ID = "kept-work"


class Carried(NamedTuple):
    notebook: NotebookNode
    work: list[NotebookNode]  # The cells of `notebook` that hold what the student typed.
    kept: list[NotebookNode]  # Those of them that have no place, and stand under a last heading.


def carry(
    theirs: NotebookNode, fresh: NotebookNode, released: list[Released], *, to_run: bool = False
) -> Carried:
    """`released` is every cell that the lesson has had. Neither notebook is changed.

    In a notebook that is `to_run` from top to bottom, code that no longer fits becomes text.
    """
    notebook = copy.deepcopy(fresh)
    found = recognise(copy.deepcopy(theirs), including(released, fresh))
    for each in found:
        if fingerprint(each.cell.source) in _our_headings():
            each.place, each.is_work = _HEADING_ID, False
        elif each.is_work and each.cell.cell_type == "code" and has_fixed_numbers(theirs):
            each.cell.source = with_lasting_names(each.cell.source)
            if each.origin and each.origin.code:
                each.origin = each.origin._replace(code=with_lasting_names(each.origin.code))
    work = [each.cell for each in found if each.is_work]
    if not work:
        return Carried(notebook, [], [])
    _keep_only_verdicts(notebook, theirs)
    cells, kept = _arranged(found, notebook.cells)
    cells += [_heading(), *kept] if kept else []
    notebook.cells = with_old_code_as_text(cells, found, notebook.cells) if to_run else cells
    _give_unique_ids(notebook.cells)
    return Carried(notebook, work, [cell for cell in kept if any(cell is each for each in work)])


def _arranged(
    found: list[Found], fresh: list[NotebookNode]
) -> tuple[list[NotebookNode], list[NotebookNode]]:
    """The lesson's cells, and the cells that have no place in it."""
    positions = [_position(each, fresh) for each in found]
    before, instead, after = (defaultdict[int, list[NotebookNode]](list) for _ in range(3))
    kept: list[NotebookNode] = []
    end = next((i for i, each in enumerate(found) if each.place == _HEADING_ID), len(found))
    for index, (each, position) in enumerate(zip(found, positions, strict=True)):
        if index > end and position is None:  # It had no place last time either.
            each.is_displaced = bool(each.origin or each.place)
            kept.append(each.cell)
        elif not each.is_work:
            continue
        elif each.origin is None and not each.place:
            above, below = _neighbours(index, found[:end], positions, len(fresh) - 1)
            if above is not None:
                after[above].append(each.cell)
            else:
                (kept if below is None else before[below]).append(each.cell)
        elif position is not None and (text := _text_in_place(each, fresh[position])) is not None:
            each.cell.update(source=text, id=fresh[position].id)
            each.cell.metadata.update(fresh[position].metadata)
            # What they added after its first copy stays between the two.
            instead[position] += [*after.pop(position, []), each.cell]
        else:
            each.is_displaced = True
            if position is not None or (position := _successor(each, found, fresh)) is not None:
                after[position].append(each.cell)
                continue
            if each.place and index and found[index - 1].origin and not found[index - 1].is_work:
                kept.append(found[index - 1].cell)  # The question that it answers.
            if not each.origin or each.origin.code != f"# {each.cell.source}":  # Such as a hint.
                kept.append(each.cell)
    cells = []
    for position, ours in enumerate(fresh):
        cells += [*before[position], *(instead[position] or [ours]), *after[position]]
    return cells, kept


def _successor(answer: Found, found: list[Found], fresh: list[NotebookNode]) -> int | None:
    """The new exercise that asks for most of the variables of a retired one."""
    names, old = names_set(answer.statements), {each.place for each in found}
    shared = {
        position: len(names & names_set(statements_of(ours)))
        for position, ours in enumerate(fresh)
        if answer.place and is_exercise(place_of(ours)) and place_of(ours) not in old
    }
    return max(shared, key=shared.__getitem__) if any(shared.values()) else None


def _position(found: Found, fresh: list[NotebookNode]) -> int | None:
    """Where the cell that this one began as stands in the fresh lesson."""
    if found.place:
        names = names_set(statements_of(found.cell))

        def fit(position: int) -> tuple[bool, int, bool]:
            wanted = names_set(statements_of(fresh[position]))
            return fresh[position].id == found.cell.id, len(names & wanted), not wanted

        places = [i for i, ours in enumerate(fresh) if place_of(ours) == found.place]
        return max(places, key=fit, default=None)
    if found.origin is None:
        return None
    free = {i: ours for i, ours in enumerate(fresh) if not place_of(ours)}
    same = [i for i, ours in free.items() if ours.id == found.origin.id]
    if landmark := _landmark(found.cell):
        same += [i for i, ours in free.items() if _landmark(ours) == landmark]
    if same or found.origin.code is None:
        return next(iter(same), None)
    code = [i for i, ours in free.items() if ours.cell_type == "code" and not checked_by(ours)]
    revised = most_alike(found.origin.code, (fresh[i].source for i in code))
    if revised is None and found.is_work:  # The lines that they changed may be in another cell.
        hosts = [i for i in code if edited(fresh[i].source, found.origin.code, found.cell.source)]
        return hosts[0] if len(hosts) == 1 else None
    return None if revised is None else code[revised]


def _landmark(cell: NotebookNode) -> str:
    """A check's number or a section's heading, which outlive a rewriting."""
    is_heading = cell.cell_type == "markdown" and cell.source.startswith("#")
    return cell.source.splitlines()[0] if is_heading else checked_by(cell)


def _neighbours(
    index: int, found: list[Found], positions: list[int | None], last: int
) -> tuple[int | None, int | None]:
    """The fresh positions of the lesson's nearest cells above and below an added cell."""
    lessons = [i for i, each in enumerate(found) if each.origin or each.place]
    if lessons and index > lessons[-1]:
        return last, None
    above = [positions[i] for i in reversed(lessons) if i < index]
    below = [positions[i] for i in lessons if i > index]
    # Text runs nothing, so it may look further: a paragraph of a report must stay in the report.
    reach = 3 if found[index].cell.cell_type == "markdown" else 1
    nearest = (pair for pair in islice(zip_longest(above, below), reach) if pair != (None, None))
    return next(nearest, (None, None))


def _text_in_place(found: Found, ours: NotebookNode) -> str | None:
    """The text that takes the place of our cell, or None if ours must stay."""
    text, origin = found.cell.source, found.origin
    if found.cell.cell_type != ours.cell_type:
        return None
    if is_exercise(found.place) or origin is None:
        return text
    if origin.id == ours.id:  # At most its language has changed.
        original = origin.code or origin.text
        is_annotated = found.place or origin.code or most_alike(text, [original]) is not None
        return translated(ours.source, original, text) if is_annotated else None
    merged = origin.code and edited(ours.source, origin.code, text)
    return merged or (text if found.place else None)


def _keep_only_verdicts(notebook: NotebookNode, theirs: NotebookNode) -> None:
    """Our other outputs come from our answers and data, and would mislead beside theirs."""
    verdicts = {cell.id: cell.get("outputs", []) for cell in theirs.cells if checked_by(cell)}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = copy.deepcopy(verdicts.get(cell.id, [])), None


def _heading() -> NotebookNode:
    title = tr("Your work from an older copy")
    text = tr(
        "The lesson has changed, and these cells have no place in it now. "
        "Move them to where you want them, or delete them."
    )
    return new_markdown_cell(f"## {title}\n\n{text}", id=_HEADING_ID)


@cache
def _our_headings() -> set[str]:
    """In every language: the student may have changed theirs since it was written."""
    headings = set()
    for code in languages():
        with speaking(code):
            headings.add(fingerprint(_heading().source))
    return headings


def _give_unique_ids(cells: list[NotebookNode]) -> None:
    taken = {""}
    for cell in cells:
        while cell.id in taken:
            cell.id = fingerprint(cell.id + cell.source)
        taken.add(cell.id)
