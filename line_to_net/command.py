"""line-to-net: open the course in JupyterLab, on a copy of your own."""

import argparse
import sys
from pathlib import Path

from nbformat import NotebookNode

from helpers.course_files import COURSE, NOTEBOOKS, notebook_folder
from helpers.languages import ENGLISH, language, languages, speaking
from helpers.new_files import replace_whole
from helpers.text import joined, tr
from line_to_net import updating
from line_to_net.carrying.earlier import needs_update
from line_to_net.carrying.notebooks import read, to_bytes
from line_to_net.console import print_any_name
from line_to_net.copying import add_missing, fresh_lessons, other_files
from line_to_net.language_option import add_language_option, language_asked_for
from line_to_net.progress import read_progress
from line_to_net.starting import open_jupyterlab

LANGUAGE_FILE = ".line-to-net-language"


def main(arguments: list[str] | None = None) -> None:
    print_any_name()
    asked_for = language_asked_for(arguments)
    with speaking(asked_for or ENGLISH):
        options = _parser().parse_args(arguments)
    folder = options.folder.expanduser().resolve()
    remembered = _remembered_language(folder)
    with speaking(asked_for or remembered):
        # A change of language carries the student's work, just as an update does.
        options.update |= language() != remembered and any(folder.glob("[0-9]*.ipynb"))
        _start(folder, options)


def _remembered_language(folder: Path) -> str:
    file = folder / LANGUAGE_FILE
    code = file.read_text(encoding="utf-8").strip() if file.is_file() else ENGLISH
    return code if code in languages() else ENGLISH


def _start(folder: Path, options: argparse.Namespace) -> None:
    if folder.is_relative_to(NOTEBOOKS.resolve()) or (
        options.update and folder == COURSE.resolve()
    ):
        _parser().error(tr("A new release would replace your work in that folder. Choose another."))
    if options.update and updating.is_in_use(folder):
        sys.exit(
            tr(
                "The course in {folder} is still open, so nothing was changed. In JupyterLab, "
                "choose File > Shut Down. Then run this command again.",
                folder=folder,
            )
        )
    try:
        _prepare(folder, lecturer=options.lecturer, update=options.update)
        if language() != _remembered_language(folder):
            replace_whole(folder / LANGUAGE_FILE, language().encode())
    except OSError as error:
        sys.exit(
            tr(
                "Cannot copy the course to {folder}: {reason}. Choose another folder.",
                folder=folder,
                reason=error.strerror,
            )
        )
    if options.lecturer:
        print(tr("Start with lessons/README.md."))
    if not options.copy_only:
        print(tr("Starting JupyterLab. Leave this window open while you work."), flush=True)
        open_jupyterlab(folder)


def _parser() -> argparse.ArgumentParser:
    about = tr(
        "Copy the course into FOLDER and open it in JupyterLab. "
        "Missing files are added. Without --update, none is changed."
    )
    parser = argparse.ArgumentParser(prog="line-to-net", description=about)
    parser.add_argument(
        "folder",
        nargs="?",
        default="my-course",
        metavar="FOLDER",
        type=Path,
        help=tr("where your copy is kept (default: my-course)"),
    )
    switches = {
        "--update": tr("get the newer lessons, with your work in them; the old files are kept"),
        "--copy-only": tr("do not start JupyterLab"),
        "--lecturer": tr("add solutions, guides, slides and a worksheet"),
    }
    for name, meaning in switches.items():
        parser.add_argument(name, action="store_true", help=meaning)
    add_language_option(parser)
    return parser


def _prepare(folder: Path, *, lecturer: bool, update: bool) -> None:
    lessons, others = fresh_lessons(notebook_folder(language())), other_files(lecturer=lecturer)
    added = add_missing(folder, {name: to_bytes(each) for name, each in lessons.items()} | others)
    print(tr("Your course is in {folder}. Files added: {count}.", folder=folder, count=len(added)))
    read_progress(folder)  # This records the verdicts, before anything can clear them.
    outdated = {name: each for name, each in lessons.items() if _is_outdated(folder / name, each)}
    if update:
        for name, fresh in outdated.items():
            _update(folder, name, fresh)
        if put_aside := updating.update_other_files(folder, others):
            print(tr("Other files renewed: {count}.", count=len(put_aside)))
        if outdated or put_aside:
            print(tr("Your old files are in {folder}.", folder=folder / updating.OLD_FILES))
            print(tr("In each lesson that you had begun, choose Run > Run All Cells."))
            print(tr("Do any exercise again that has changed. my_progress.ipynb lists them."))
        else:
            print(tr("Nothing needs updating."))
    elif outdated:
        numbers = joined(name.name[:2] for name in outdated)
        print(tr("Lessons with a newer version: {numbers}.", numbers=numbers))
        if broken := [
            name.name[:2] for name in outdated if needs_update(read(folder / name).cells)
        ]:
            print(
                tr(
                    "Lessons that do not run until they are updated: {numbers}.",
                    numbers=joined(broken),
                )
            )
        print(tr("To get them, with your work in them, add --update to this command."))


def _is_outdated(path: Path, fresh: NotebookNode) -> bool:
    try:
        return updating.is_outdated(read(path), fresh)
    except (OSError, ValueError):
        advice = tr(
            "{name} cannot be read, so it was left alone. For a fresh copy, rename it and start "
            "again.",
            name=path.name,
        )
        print(advice)
        return False


def _update(folder: Path, name: Path, fresh: NotebookNode) -> None:
    try:
        carried = updating.update_lesson(folder, name, fresh)
    except OSError as error:
        sys.exit(
            tr(
                "Cannot update {name}: {reason}. Your work is as it was. "
                "Close any program that has the file open, and try again.",
                name=name,
                reason=error.strerror,
            )
        )
    report = [tr("Updated {name}.", name=name)]
    if carried.work:
        report.append(tr("Cells of yours carried in: {count}.", count=len(carried.work)))
    if carried.kept:
        report.append(
            tr("Cells moved to the end of the notebook: {count}.", count=len(carried.kept))
        )
    print(*report)
