"""Bringing a student's copy up to date. Each old file is put aside before it is replaced."""

from contextlib import suppress
from itertools import count
from pathlib import Path, PurePath

import psutil
from nbformat import NotebookNode

from helpers.course_files import data_files
from helpers.exercises.feedback import METADATA_KEY, Verdict
from helpers.exercises.history import PROGRESS_FILE, record
from helpers.languages import languages, speaking
from helpers.new_files import replace_whole, write_new
from line_to_net.carrying.carry import Carried, carry
from line_to_net.carrying.editions import Released, including, released_cells
from line_to_net.carrying.notebooks import fingerprint, is_exercise, parse, place_of, read, to_bytes
from line_to_net.progress import progress_notebook

OLD_FILES = "before-update"
_NOTEBOOK_PROGRAMS = {"line-to-net", "jupyter-lab", "jupyterlab", "ipykernel_launcher"}


def is_in_use(folder: Path) -> bool:
    """Whether a server or a kernel runs there. An open tab would save the old lesson again."""
    ours = {psutil.Process(), *psutil.Process().parents()}
    for process in set(psutil.process_iter()) - ours:
        with suppress(psutil.Error, OSError):
            programs = {PurePath(word).stem for word in process.cmdline()[:5]}
            if programs & _NOTEBOOK_PROGRAMS and folder.samefile(process.cwd()):
                return True
    return False


def is_outdated(theirs: NotebookNode, fresh: NotebookNode) -> bool:
    if METADATA_KEY in theirs.metadata:
        return theirs.metadata[METADATA_KEY] != fresh.metadata.get(METADATA_KEY)
    # An editor can drop the stamp.
    present = {fingerprint(cell.source) for cell in theirs.cells}
    return any(fingerprint(c.source) not in present for c in fresh.cells if not place_of(c))


def update_lesson(folder: Path, name: Path, fresh: NotebookNode) -> Carried:
    old = (folder / name).read_bytes()
    carried = carry(parse(old), fresh, released_cells(int(name.name[:2])), to_run=True)
    _replace(folder, name, old, to_bytes(carried.notebook))
    for cell in carried.notebook.cells:  # An exercise that has changed is to be done again.
        if is_exercise(place_of(cell)) and place_of(cell) not in map(place_of, carried.work):
            record(place_of(cell), Verdict.NOT_TRIED, folder)
    return carried


def update_other_files(folder: Path, files: dict[Path, bytes]) -> list[Path]:
    """Pages and solutions have no place for work, so they are replaced. Returns the old ones."""
    put_aside, data = [], data_files()
    for name, content in files.items():
        if str(name) in data:  # The student may have cleaned it, or added rows.
            continue
        old = (folder / name).read_bytes()
        if old != content and not _only_run(folder / name, content):
            new = _with_their_cells(old) if name == Path(PROGRESS_FILE) else None
            if new != old:
                put_aside.append(_replace(folder, name, old, new or content))
    return put_aside


def _with_their_cells(progress: bytes) -> bytes | None:
    released: list[Released] = []
    for code in languages():
        with speaking(code):
            released = including(released, progress_notebook())
    with suppress(ValueError):  # It is damaged.
        return to_bytes(carry(parse(progress), progress_notebook(), released).notebook)
    return None


def _only_run(path: Path, content: bytes) -> bool:
    try:
        return not is_outdated(read(path), parse(content))
    except ValueError:  # It is not a notebook.
        return False


def _replace(folder: Path, name: Path, old: bytes, new: bytes) -> Path:
    for number in count(1):
        aside = folder / OLD_FILES / name
        aside = aside.with_stem(f"{name.stem}_{number}") if number > 1 else aside
        if write_new(aside, old) or aside.read_bytes() == old:
            break
    replace_whole(folder / name, new)
    return aside
