"""A notebook's outputs: those of the last build if no code has changed, or else a fresh run's."""

import hashlib
import io
import tempfile
from base64 import b64decode
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

from helpers.course_files import COURSE, LESSONS, data_files
from helpers.exercise_names import numbered
from helpers.exercises.feedback import Verdict, saved_verdicts

WIDGET = "application/vnd.jupyter.widget-view+json"
STAMP = "outputs_of"
PICTURE = "image/png"


def stamp(notebook: NotebookNode, source: Path, language: str) -> None:
    """Put a hash of all that its outputs rest on into its metadata."""
    files = [
        *(COURSE / "helpers").rglob("*.py"),
        *(COURSE / "helpers" / "data").glob("*.csv"),
        *(COURSE / "helpers" / "locale" / language).glob("*.po"),
        *(COURSE / "line_to_net" / "lab").rglob("*.py"),
        *(
            file
            for file in LESSONS.glob("[0-9]*/**/*.py")
            if file.stem not in ("lesson", "exercises")
        ),
        *source.parent.glob(f"exercises.{language}.po"),
        *(file for name, file in data_files().items() if name in source.read_text("utf-8")),
    ]
    parts = [file.read_bytes() for file in sorted(files, key=Path.as_posix)]
    parts.append(numbered(source.with_name("exercises.py").read_text(encoding="utf-8")).encode())
    parts += [cell.source.encode() for cell in _code_cells(notebook)]
    digest = hashlib.sha256(b"\0".join(parts).replace(b"\r\n", b"\n")).hexdigest()
    notebook.metadata[STAMP] = digest[:12]


def reuse_outputs(notebook: NotebookNode, before: NotebookNode) -> bool:
    """Take over the outputs, if both have the same stamp. Returns whether it did."""
    if before.metadata.get(STAMP) != notebook.metadata[STAMP]:
        return False
    for cell, old in zip(_code_cells(notebook), _code_cells(before), strict=True):
        cell.outputs, cell.execution_count = old.outputs, old.execution_count
    return True


def run(notebook: NotebookNode, name: str, *, solved: bool) -> None:
    """Fill in the outputs, and refuse a lesson that warns or whose checks say the wrong thing."""
    metadata = notebook.metadata.copy()
    with tempfile.TemporaryDirectory() as folder:
        NotebookClient(
            notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
        ).execute(cwd=folder)
    notebook.metadata = nbformat.from_dict(metadata)
    for cell in _code_cells(notebook):
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)  # This leaves the explorer's still picture.
            if output.get("name") == "stderr":
                raise ValueError(f"{name} warns:\n{cell.source}\n{output.text}")
    expected = Verdict.RIGHT if solved else Verdict.NOT_TRIED
    for exercise, verdict in saved_verdicts(notebook).items():
        if verdict != expected:
            raise ValueError(f"Exercise {exercise} should say '{expected}'. It says '{verdict}'.")


def keep_pictures(notebook: NotebookNode, before: NotebookNode) -> None:
    """Other versions of matplotlib and zlib write the same pixels as other bytes."""
    known = {_pixels(data[PICTURE]): data[PICTURE] for data in _with_pictures(before)}
    for data in _with_pictures(notebook):
        data[PICTURE] = known.get(_pixels(data[PICTURE]), data[PICTURE])


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _with_pictures(notebook: NotebookNode) -> list[NotebookNode]:
    outputs = [output for cell in _code_cells(notebook) for output in cell.outputs]
    return [output.data for output in outputs if PICTURE in output.get("data", {})]


def _pixels(encoded: str) -> tuple[tuple[int, int], bytes]:
    picture = Image.open(io.BytesIO(b64decode(encoded))).convert("RGBA")
    return picture.size, picture.tobytes()
