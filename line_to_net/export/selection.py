"""Which cells, and which of their words, belong in the report."""

import hashlib
import re
from functools import cache
from itertools import dropwhile, takewhile

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from helpers.course_files import NOTEBOOKS
from helpers.text import tr, tr_plural
from line_to_net.report_tags import END, LEFT_OUT, OLD_CODE, START


def start_of_report(notebook: NotebookNode) -> int:
    tags = [cell.metadata.get("tags", []) for cell in notebook.cells]
    return next((place for place, own in enumerate(tags) if START in own), 0)


def report_part(notebook: NotebookNode) -> list[NotebookNode]:
    rest = notebook.cells[start_of_report(notebook) :]
    cells = takewhile(lambda cell: END not in cell.metadata.get("tags", []), rest)
    return [c for c in cells if not (c.cell_type == "code" and "export_report(" in c.source)]


def is_left_out(cell: NotebookNode) -> bool:
    return LEFT_OUT in cell.metadata.get("tags", [])


def opening_words(text: str) -> str:
    return text.strip().splitlines()[0][:50]


def report_cells(
    cells: list[NotebookNode], notes: list[str], *, editable: bool
) -> list[NotebookNode]:
    """The course's advice goes, and whatever the student typed in or beside it stays.

    In a file that is `editable`, an unwritten part keeps its heading and its prompt.
    """
    kept: list[NotebookNode] = []
    unwritten: list[tuple[int, str]] = []  # Each untouched prompt's place in `kept`, and text.
    current = [cell for cell in cells if OLD_CODE not in cell.metadata.get("tags", [])]
    if len(current) < len(cells):
        notes.append(
            tr(
                "An update kept some of your code as text, so the report does not use it. "
                "Make those changes again, or delete the cells marked “Your earlier code”."
            )
        )
    for cell in dropwhile(is_left_out, current):
        if cell.cell_type != "markdown" or not (is_left_out(cell) or _is_for_writing(cell)):
            kept += [] if is_left_out(cell) else [cell]
        elif typed := _typed_in(cell):
            if is_left_out(cell):
                typed = re.sub(r"(?m)^> ?", "", typed).strip()
                notes.append(
                    tr(
                        'You typed in a box of advice. Your words are in the report: "{start}"',
                        start=opening_words(typed),
                    )
                )
            kept.append(new_markdown_cell(typed, attachments=cell.get("attachments", {})))
        elif not is_left_out(cell):
            unwritten.append((len(kept), cell.source.strip("* \n")))
            kept += [cell] if editable and cell.source.strip() else []
    if unwritten:
        notes.append(
            tr_plural(
                "{count} part is still unwritten. Write it before you hand in: “{first}”",
                "{count} parts are still unwritten. The first is: “{first}”",
                len(unwritten),
                first=unwritten[0][1],
            )
        )
    for place in [] if editable else sorted({at for at, _ in unwritten if at}, reverse=True):
        _drop_empty_section(kept, place)
    return kept


def _drop_empty_section(cells: list[NotebookNode], place: int) -> None:
    """A heading goes with its prompt, unless something else stands under it."""
    above, below = cells[place - 1], next((c for c in cells[place:] if c.source.strip()), None)
    heading = re.search(r"(?m)^(##+) .*\s*\Z", above.source)
    if not heading or above.cell_type != "markdown":
        return
    next_section = rf"#{{1,{len(heading[1])}}} "
    if below is None or (below.cell_type == "markdown" and re.match(next_section, below.source)):
        above.source = above.source[: heading.start()]


def _is_for_writing(cell: NotebookNode) -> bool:
    return cell.metadata.get("slot", "").startswith("write-")


def _typed_in(cell: NotebookNode) -> str:
    """The cell's text, without the lines that the course put there."""
    text = cell.source
    ours = _packaged_prompts() | set(_first_text(cell).splitlines())
    for line in sorted(ours, key=len, reverse=True):
        if re.search(r"\w", line):
            text = re.sub(rf"(?m)^{re.escape(line)} ?|{re.escape(line)}$", "", text)
    lines = [line for line in text.splitlines() if not line.strip() or line not in ours]
    return "\n".join(lines).strip() if re.search(r"\w", text) else ""


def _first_text(cell: NotebookNode) -> str:
    """What the cell held when it was handed out, if words were only added before or after it."""
    text = cell.source
    parts = (part for cut in range(len(text) + 1) for part in (text[cut:], text[:cut]))
    return next((part for part in parts if _first_id(part) == cell.get("id")), "")


def _first_id(text: str) -> str:
    """The id that the build gives to the first cell with this text."""
    return hashlib.sha256(f"0{text}".encode()).hexdigest()[:10]


@cache
def _packaged_prompts() -> frozenset[str]:
    """The lines of today's boxes and writing cells, in every language."""
    return frozenset(
        line
        for path in NOTEBOOKS.rglob("1[57]_*.ipynb")
        for cell in dropwhile(is_left_out, report_part(nbformat.read(path, as_version=4)))
        if cell.cell_type == "markdown" and (is_left_out(cell) or _is_for_writing(cell))
        for line in cell.source.splitlines()
    )
