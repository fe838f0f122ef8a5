"""line-to-net-lecturer: answer keys, worksheets and nbgrader assignments."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from helpers.new_files import write_new
from line_to_net.lecturer import pages
from line_to_net.lecturer.assignments import assignment_files
from line_to_net.lecturer.class_list import read_class_list


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="line-to-net-lecturer", description="Prepare a practical. No file is overwritten."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    key = commands.add_parser("key", help="make the answer key for a class list")
    key.add_argument("class_list", type=Path, help="a CSV or Excel file with a heading row")
    key.add_argument("--column", help="the heading of the student numbers")
    key.add_argument("--output", type=Path, help="default: the list's name, ending in _key.html")
    sheet = commands.add_parser("worksheet", help="make a pencil worksheet and its key")
    sheet.add_argument("version", type=int, help="each whole number gives other numbers")
    grading = commands.add_parser("nbgrader", help="lay the lessons out as nbgrader assignments")
    grading.add_argument("folder", nargs="?", type=Path, default="marking", help="default: marking")
    options = parser.parse_args(arguments)
    try:
        if options.command == "key":
            _write_key(options.class_list.expanduser(), options.column, options.output)
        elif options.command == "worksheet":
            _write_all(Path(), pages.worksheets(options.version).items())
        else:
            _write_all(options.folder.expanduser(), assignment_files())
    except (ValueError, OSError) as error:
        sys.exit(str(error))


def _write_key(class_list: Path, column: str | None, output: Path | None) -> None:
    output = output or class_list.with_name(f"{class_list.stem}_key.html")
    if output.exists():
        raise FileExistsError(f"{output} exists. Delete it, or name another file with --output.")
    students = read_class_list(class_list, column)
    _write_all(output.parent, [(output.name, pages.answer_key(students))])


def _write_all(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    for name, text in files:
        written = write_new(folder / name, text.encode())
        print("Wrote" if written else "Kept the existing", folder / name)
