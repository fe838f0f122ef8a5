"""line-to-net-lecturer mark: a class's notebooks in, a workbook and feedback pages out."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Any

from joblib import cpu_count
from tqdm import tqdm

from helpers.new_files import write_new
from helpers.text import joined, sentences, tr
from line_to_net.carrying.carry import Carried
from line_to_net.lecturer import pages
from line_to_net.lecturer.class_list import Student, add_column_options, read_class_list
from line_to_net.lecturer.marking.copies import note_copies
from line_to_net.lecturer.marking.feedback_pages import feedback_files
from line_to_net.lecturer.marking.marks import Marked, author_of, in_fresh_lesson, label, mark
from line_to_net.lecturer.marking.placing import Register
from line_to_net.lecturer.marking.submissions import Submission, read_submissions
from line_to_net.lecturer.marking.weights import cut_from_hand_out, total_of, weights_of
from line_to_net.lecturer.marking.workbook import Problem, workbook

_Placed = tuple[Student, Submission, Carried]
_SAME_TIME = 2  # Seconds. Moodle gives every file the time of the download.


def add_mark_command(subparsers: Any) -> None:
    warning = tr(
        "This runs the students' code with your rights. It is no sandbox, so use an account "
        "that holds nothing private."
    )
    parser = subparsers.add_parser("mark", help=tr("mark a class's notebooks"), description=warning)
    parser.add_argument("submissions", type=Path, help=tr("a folder or a ZIP file"))
    parser.add_argument(
        "--class-list", type=Path, required=True, help=tr("a CSV or Excel file with a heading row")
    )
    add_column_options(parser)
    parser.add_argument("--output", type=Path, default="marks.xlsx", help=tr("default: marks.xlsx"))
    parser.add_argument(
        "--time-limit",
        type=float,
        default=30,
        metavar="SECONDS",
        help=tr("for one cell (default: 30)"),
    )
    parser.set_defaults(run=_run, warning=warning)


def _run(options: argparse.Namespace) -> None:
    output = options.output.expanduser()
    if output.suffix.lower() != ".xlsx":
        raise ValueError(tr("The name after --output must end in .xlsx."))
    if not options.time_limit >= 1:
        raise ValueError(tr("The time limit must be 1 second or more."))
    folder = output.with_name(f"{output.stem}_feedback")
    # Never "delete it": the lecturer may have typed marks into it.
    advice = tr("Name another file with --output.")
    pages.require_new(output, folder, advice=advice)
    students = read_class_list(options.class_list.expanduser(), options.column, options.name_column)
    try:  # Now, and not after an hour of marking.
        folder.mkdir(parents=True)
        folder.rmdir()
    except OSError:
        raise OSError(
            tr(
                "Nothing can be written in {path}. Name another place with --output.",
                path=folder.parent.resolve(),
            )
        ) from None
    placed, problems = _sort_out(options.submissions.expanduser(), students)
    print(options.warning, flush=True)
    marked = _best_of_each(_mark_all(placed, options.time_limit))
    note_copies(marked, students)
    weights, lesson_weights = _weigh(marked, students, problems)
    problems += [
        Problem(note, str(each.submission.file), each.submission.lesson, each.student)
        for each in marked
        if (note := sentences(*each.submission.notes, *each.submission.doubts))
    ]
    if not write_new(output, workbook(students, marked, problems, weights, lesson_weights)):
        pages.require_new(output, advice=advice)  # It was made during the marking.
    for name, page in feedback_files(marked, weights).items():
        write_new(folder / name, page)
    print(tr("Notebooks marked: {count}. The marks are in {path}.", count=len(marked), path=output))
    if marked:
        print(tr("The students' feedback pages are in {path}.", path=folder))
    if problems:
        print(
            tr(
                "Things to look into: {count}. See the sheet '{sheet}'.",
                count=len(problems),
                sheet=tr("To look into"),
            )
        )


def _sort_out(source: Path, students: Sequence[Student]) -> tuple[list[_Placed], list[Problem]]:
    submissions, refused = read_submissions(source)
    if not submissions:
        raise ValueError(tr("There is no notebook of this course in {path}.", path=source))
    register, problems = Register(students), []
    files: dict[tuple[int, Student], list[_Placed]] = defaultdict(list)
    for submission in submissions:
        carried = in_fresh_lesson(submission)
        try:
            student = register.student_of(submission, author_of(carried))
            files[submission.lesson, student].append((student, submission, carried))
        except ValueError as error:
            problems.append(Problem(str(error), str(submission.file), submission.lesson))
    placed = []
    for theirs in files.values():
        newest = max(submission.saved for _, submission, _ in theirs)
        placed += [each for each in theirs if newest - each[1].saved <= _SAME_TIME]
        if len(theirs) > 1:
            names = joined(submission.file for _, submission, _ in theirs)
            for _, submission, _ in theirs:
                submission.doubts.append(tr("The files were: {names}.", names=names))
                submission.notes.append(
                    tr("Of several files the newest counts, or the best if they are equally new.")
                )

    def homes(file: PurePosixPath) -> set[tuple[PurePosixPath, Student | str]]:
        return {(file.parent, owner) for owner in register.owners_of(file)}

    # A data file or a Word report needs no attention if its owner's notebook lies beside it.
    settled = {home for _, each, _ in placed for home in homes(each.file)}
    problems += [
        Problem(reason, str(file))
        for file, reason in refused.items()
        if file.suffix.lower() == ".ipynb" or settled.isdisjoint(homes(file))
    ]
    return placed, problems


def _best_of_each(marked: Sequence[Marked]) -> list[Marked]:
    def merit(each: Marked) -> tuple[float, int]:
        length = sum(len(cell.source) for cell in each.submission.notebook.cells)
        return total_of(each, weights_of(each.submission.lesson, [])) or 0, length

    best = {(m.submission.lesson, m.student): m for m in sorted(marked, key=merit)}
    return [best[key] for key in sorted(best)]


def _weigh(
    marked: Sequence[Marked], students: Sequence[Student], problems: list[Problem]
) -> tuple[dict[int, dict[str, int]], dict[int, int]]:
    """The weights of each lesson's exercises, and of the lessons. What is odd joins `problems`."""
    lessons = {n: list(each) for n, each in groupby(marked, lambda m: m.submission.lesson)}
    weights, lesson_weights = {}, {}
    for lesson, copies in lessons.items():
        if cut := cut_from_hand_out(copies):
            note = tr(
                "Most copies lack these, so their weight is 0: {exercises}.",
                exercises=joined(map(label, cut)),
            )
            problems.append(Problem(note, "", lesson))
        for each in copies:
            each.results = {n: r for n, r in each.results.items() if n not in each.absent & {*cut}}
        weights[lesson] = weights_of(lesson, cut)
        lesson_weights[lesson] = int(2 * len(copies) >= max(map(len, lessons.values())))
        if lesson_weights[lesson]:
            present = {m.student for m in copies}
            note = tr("No notebook of this student was marked. See any files listed with no name.")
            problems += [Problem(note, "", lesson, s) for s in students if s not in present]
        else:
            note = tr(
                "Few students handed in this lesson, so its weight is 0. Is it the right file?"
            )
            problems += [Problem(note, str(m.submission.file), lesson, m.student) for m in copies]
    return weights, lesson_weights


def _mark_all(placed: Sequence[_Placed], seconds: float) -> list[Marked]:
    pool = ThreadPoolExecutor(cpu_count())  # Each thread only waits for a process.
    try:
        jobs = [pool.submit(mark, *each, seconds) for each in placed]
        for job in tqdm(as_completed(jobs), desc=tr("Marking"), total=len(jobs), unit=""):
            job.result()
        return [job.result() for job in jobs]
    finally:
        pool.shutdown(cancel_futures=True)
