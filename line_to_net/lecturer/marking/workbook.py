"""The lecturer's workbook. Its totals are formulas, stored with the values that they give now."""

import io
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from helpers.exercises.feedback import Verdict
from helpers.text import sentences, tr
from line_to_net.lecturer.class_list import Student
from line_to_net.lecturer.marking.marks import Marked, is_own, label, places_in
from line_to_net.lecturer.marking.weights import RUBRIC, is_report, rounded, total_of
from line_to_net.lecturer.marking.written import WRITTEN, written_answers

NO_MARK = "-"  # What Moodle's import reads as no grade, for an old grade item and a new one.
_TALLEST_ROW = 409  # Excel's limit, in points.
_Columns = list[tuple[str, int]]  # Each one's heading and width.


class Problem(NamedTuple):
    reason: str
    file: str = ""
    lesson: int | None = None
    student: Student | None = None


class Formula(NamedTuple):
    text: str
    value: float | None = None


def workbook(
    students: Sequence[Student],
    marked: Sequence[Marked],
    problems: Sequence[Problem],
    weights: Mapping[int, Mapping[str, int]],
    lesson_weights: Mapping[int, int],
) -> bytes:
    who = [(tr("Student number"), 16), (tr("Name"), 26)]
    written = [
        [each.submission.lesson, *each.student[:2], *answer]
        for each in marked
        if not is_report(each.submission.lesson)  # Its writing is marked by the rubric.
        for answer in written_answers(each.submission)
    ]
    found = {(each.submission.lesson, each.student): each for each in marked}
    notes = defaultdict(list)
    for problem in problems:
        notes[problem.lesson, problem.student].append(problem.reason)
    sheets: dict[str, tuple[_Columns, list[list[Any]]]] = {}
    for lesson in weights:
        theirs = [(s, found.get((lesson, s)), sentences(*notes[lesson, s])) for s in students]
        columns, rows = _lesson(lesson, weights[lesson], theirs, len(written) + 1)
        rows[0][-3] = lesson_weights[lesson]
        sheets[tr("Lesson {number:02}", number=lesson)] = who + columns, rows
    columns = [*who, *((title, 13) for title in sheets), (tr("Total out of 100"), 10)]
    totals = _totals(students, {title: rows for title, (_, rows) in sheets.items()})
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        _add_sheet(book, tr("All marks"), columns, totals)
        for title, (columns, rows) in sheets.items():
            sheet = _add_sheet(book, title, columns, rows, heading_rows=2)
            _allow_only_marks(sheet, 2, 2, len(rows), len(columns) - 4)
        columns = [(tr("Lesson"), 10), *who, (tr("What to look into"), 60), (tr("File"), 50)]
        rows = [[p.lesson, *(p.student or ("", ""))[:2], p.reason, p.file] for p in problems]
        _add_sheet(book, tr("To look into"), columns, rows)
        columns = [(tr("Exercise"), 36), (tr("Students"), 12), (tr("What the check said"), 100)]
        _add_sheet(book, tr("Common mistakes"), columns, _mistakes(marked, weights))
        columns = [(tr("Lesson"), 10), *who, (tr("Question"), 40), (tr("Answer"), 60)]
        columns += [(tr("Model answer"), 40), (tr("Mark, 0 to 1"), 8), (tr("Comment"), 40)]
        sheet = _add_sheet(book, tr("Written answers"), columns, written)
        _allow_only_marks(sheet, 1, 6, len(written) + 1, 6)
    return file.getvalue()


def _lesson(
    lesson: int,
    weights: Mapping[str, int],
    students: Iterable[tuple[Student, Marked | None, str]],
    last_written: int,
) -> tuple[_Columns, list[list[Any]]]:
    """The row of weights, and the students' rows. Work that was not marked never gets a 0."""
    is_written = WRITTEN in places_in(lesson) and not is_report(lesson)
    by_hand = {tr(part): weight for part, weight, slot in RUBRIC if slot in places_in(lesson)}
    by_hand |= {tr("Written answers"): 1} if is_written else {}
    shown: list[Any] = [*weights.values()]
    if weights.get(f"{lesson}.own"):  # It stays half when an exercise is dropped.
        shown[-1] = Formula(f"MAX(1,SUM(C2:{xl_col_to_name(len(shown))}2))", shown[-1])
    advice = tr("Marks run from 0 to 1. The total's own weight is for the first sheet.")
    rows = [["", tr("Weight"), *shown, *by_hand.values(), None, advice, ""]]
    last = xl_col_to_name(1 + len(weights) + len(by_hand))
    a, b, g = (f"'{tr('Written answers')}'!${c}$1:${c}${last_written}" for c in "ABG")
    for row, (student, marked, notes) in enumerate(students, start=3):
        results = marked.results if marked else {}
        marks: list[Any] = [results[name].mark if name in results else None for name in weights]
        marks += [None] * len(by_hand)
        if is_written:  # Found by the student's number, so that the lecturer may sort that sheet.
            mine = f"({a}={lesson})*({b}=A{row})"
            count = f"SUMPRODUCT({mine}*ISNUMBER({g}))"
            answers = [text for _, text, _ in written_answers(marked.submission)] if marked else []
            if answers and not any(answers):  # A blank is 0, once any classmate's answer is marked.
                count = f"MAX({count},SIGN(SUMPRODUCT(({a}={lesson})*ISNUMBER({g}))))"
            marks[-1] = Formula(f"SUMPRODUCT({mine},{g})/{count}")
        cells, factors = f"C{row}:{last}{row}", f"C$2:{last}$2"
        most = f'SUMIF({cells},">=0",{factors})'
        total = f"ROUND(100*SUMPRODUCT({cells},{factors})/{most},1)"
        if is_report(lesson):  # Half a rubric has no total.
            total = f"IF({most}<SUM({factors}),NA(),{total})"
        value, file = (total_of(marked, weights), marked.submission.file) if marked else (None, "")
        rows.append([*student[:2], *marks, Formula(total, value), notes, str(file)])
    columns = [(heading, 14) for heading in [*map(label, weights), *by_hand]]
    return [*columns, (tr("Total out of 100"), 10), (tr("Notes"), 60), (tr("File"), 40)], rows


def _totals(students: Sequence[Student], lessons: dict[str, list[list[Any]]]) -> list[list[Any]]:
    """Only headings and students, since Moodle's import takes every other row for a student."""
    rows = []
    for row, student in enumerate(students, start=2):
        cells, terms, factors, counted = [], [], [], []
        for place, (title, sheet) in enumerate(lessons.items(), start=2):
            column, value = xl_col_to_name(len(sheet[0]) - 3), sheet[row - 1][-3].value
            lookup = f"INDEX('{title}'!{column}:{column},MATCH(A{row},'{title}'!A:A,0))"
            cells.append(Formula(lookup, value))
            factors.append(factor := f"'{title}'!{column}$2")
            terms.append(f"IF({factor},{factor}*{xl_col_to_name(place)}{row},0)")
            counted += [value] * sheet[0][-3]
        value = rounded(sum(counted) / len(counted)) if counted and None not in counted else None
        total = Formula(f"ROUND(({'+'.join(terms)})/({'+'.join(factors)}),1)", value)
        rows.append([*student[:2], *cells, total if lessons else NO_MARK])
    return rows


def _mistakes(marked: Sequence[Marked], weights: Mapping[int, Iterable[str]]) -> list[list[Any]]:
    rows = []
    for lesson, name in ((n, each) for n in weights for each in weights[n]):
        results = (each.results[name] for each in marked if name in each.results)
        causes = Counter(each.cause for each in results if each.verdict is not Verdict.RIGHT)
        title = (
            tr("Lesson {number:02}: own numbers", number=lesson) if is_own(name) else label(name)
        )
        rows += [
            [title, count, cause.replace("`", "") or tr("Not tried, or not finished.")]
            for cause, count in causes.most_common()
        ]
    return rows


def _add_sheet(
    book: Workbook, title: str, columns: _Columns, rows: list[list[Any]], heading_rows: int = 1
) -> Any:
    sheet = book.add_worksheet(title)
    plain = {"valign": "top", "text_wrap": True}
    text = book.add_format(plain | {"quote_prefix": True})  # No formula, even once it is edited.
    figure = book.add_format(plain | {"align": "center"})
    share = book.add_format(plain | {"align": "center", "num_format": "0.00"})
    heading = book.add_format(plain | {"align": "center", "bold": True, "bg_color": "#EEEEEE"})
    widths = [width for _, width in columns]
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width, figure if width < 15 else book.add_format(plain))
    for row, values in enumerate([[heading for heading, _ in columns], *rows]):
        # LibreOffice does not fit a row to its wrapped text.
        sheet.set_row(row, min(15 * max(map(_lines, values, widths)) + 2, _TALLEST_ROW))
        for column, value in enumerate(values):
            style = heading if row < heading_rows else text if isinstance(value, str) else figure
            if isinstance(value, Formula):
                stored = NO_MARK if value.value is None else value.value
                sheet.write_formula(
                    row, column, f'=IFERROR({value.text},"{NO_MARK}")', style, stored
                )
            elif isinstance(value, str):
                sheet.write_string(row, column, value.encode(errors="replace").decode(), style)
            else:
                sheet.write(row, column, value, share if value and value % 1 else style)
    sheet.freeze_panes(heading_rows, 2)
    sheet.repeat_rows(0, heading_rows - 1)
    sheet.set_landscape()
    sheet.set_paper(9)  # A4
    sheet.fit_to_pages(1, 0)
    return sheet


def _lines(value: Any, width: int) -> int:
    lines = value.split("\n") if isinstance(value, str) else [""]
    return sum(len(textwrap.wrap(line, width - 2)) or 1 for line in lines)


def _allow_only_marks(sheet: Any, *corners: int) -> None:
    rule = {"validate": "decimal", "criteria": "between", "minimum": 0, "maximum": 1}
    advice = tr("Give a mark from 0 to 1. Its weight makes it count for more.")
    sheet.data_validation(*corners, rule | {"error_message": advice})
