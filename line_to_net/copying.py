"""Making a working copy of the course. Files are added, and never overwritten."""

from collections.abc import Iterator
from pathlib import Path

from helpers.course_files import COURSE, LESSONS, NOTEBOOKS
from helpers.new_files import write_new


def copy_course(folder: Path, *, lecturer: bool = False) -> list[Path]:
    """Add to `folder` whatever it lacks, and return what was added."""
    files = {name: source.read_bytes() for source, name in _course_files(lecturer)}
    if lecturer:
        from line_to_net.lecturer.pages import worksheets  # A student never waits for this.

        files |= {Path("lessons", name): text.encode() for name, text in worksheets().items()}
    return [folder / name for name, content in files.items() if write_new(folder / name, content)]


def _course_files(lecturer: bool) -> Iterator[tuple[Path, Path]]:
    """Each file, and its place in the copy."""
    for source in sorted(NOTEBOOKS.glob("*.ipynb")):
        yield source, Path(source.name)
    if lecturer:
        for source in sorted(NOTEBOOKS.glob("solutions/*.ipynb")):
            yield source, source.relative_to(NOTEBOOKS)
        # These keep their places, so that the links between them work.
        for source in sorted([*LESSONS.rglob("*.md"), *COURSE.glob("docs/*")]):
            yield source, source.relative_to(COURSE)
