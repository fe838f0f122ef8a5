"""The parts of the forms that only show things."""

import re
from collections.abc import Callable, Sequence
from html import escape

import ipywidgets as widgets
import pandas as pd

from helpers.tables.dates import as_dates, as_months
from helpers.tables.file_rows import file_row
from helpers.tables.traps import holds_numbers
from helpers.text import tr
from line_to_net.lab import screening
from line_to_net.lab.choices import Answer, Question
from line_to_net.lab.page import NO_MATHS

ROW_LAYOUT = {"flex_flow": "row wrap", "align_items": "flex-end", "grid_gap": "0 1em"}


def status_html(lines: Sequence[str], alerts: Sequence[str]) -> str:
    html = [*map(escape, lines), *(f"<b>{escape(alert)}</b>" for alert in alerts)]
    return (
        f'<div class="{NO_MATHS} data-form-status" role="status" style="line-height: 1.5">'
        f"{'<br>'.join(html)}</div>"
    )


def first_rows_html(table: pd.DataFrame) -> str:
    """What the reader decided, and the first rows with every digit that it read."""
    if table.empty:
        return ""
    head = table.head(3).iloc[:, :30].astype(object)
    head = head.where(head.notna(), "").map(lambda value: str(value)[:30])
    for name in head:  # A notebook can save what its widgets show, and these may be people's names.
        is_time = as_dates(table[name]) is not None or as_months(table[name]) is not None
        is_lone_number = holds_numbers(table[name]) and table[name].nunique() == 1
        if screening.why_set_aside(table[name]) and not (is_time or is_lone_number):
            head[name] = "…"
    head.index = [file_row(table, label) or label for label in head.index]
    notes = [
        *table.attrs.get("reading_notes", []),
        tr("Check that the first rows were read right. Dots hide what may be private."),
    ]
    cells = re.sub("<(t[dh])>", r'<\1 style="padding: 2px 8px">', head.to_html(border=0))
    return (
        f'<div class="{NO_MATHS} data-form-rows" style="line-height: 1.5">'
        f"{'<br>'.join(map(escape, notes))}"
        f'<div style="overflow-x: auto; white-space: nowrap; text-align: right">{cells}</div></div>'
    )


def question_box(question: Question, on_answer: Callable[[Answer], None]) -> widgets.VBox:
    buttons = []
    for answer in question.answers:
        button = widgets.Button(description=answer.label, layout={"width": "auto"})
        button.on_click(lambda _, answer=answer: on_answer(answer))
        buttons.append(button)
    text = f'<div class="{NO_MATHS}" style="line-height: 1.5"><b>{escape(question.text)}</b></div>'
    return widgets.VBox(
        [widgets.HTML(text), widgets.HBox(buttons, layout=ROW_LAYOUT)],
        layout={"border": "2px solid #E69F00", "padding": "0.4em", "margin": "0.3em 0"},
    ).add_class("data-form-question")
