"""Is 1.234 a little over one, or over a thousand? Each column's decimal mark, or a question."""

import re
from collections.abc import Mapping

import numpy as np

from helpers.tables.column_types import Column
from helpers.tables.kinds import CODE, COMMA, POINT, SURE_POINT, UNSURE
from helpers.text import tr

_OTHER = {".": ",", ",": "."}
_SAMPLE = 200
_AMOUNT_NAME = re.compile(
    r"(?i)(?<![a-z])(harga|gaji|upah|biaya|pendapatan|pengeluaran|omzet|penjualan|terjual|rp|idr"
    r"|rupiah|jumlah|penduduk|populasi|jiwa|orang|produksi|luas|salary|income|sales|population"
    r"|count|total|price|cost)(?![a-z])"
)


def decimal_marks(columns: list[Column], decimal: str | Mapping[str, str] | None) -> dict[str, str]:
    """By column. One whose numbers read the same either way has the mark of the others, or none."""
    by_name = dict(decimal) if isinstance(decimal, Mapping) else {}
    for_all = decimal if isinstance(decimal, str) else None
    # A number that a workbook stores says nothing about the ones that were typed as text.
    shown = {
        c.name: (mark, cells)
        for c in columns
        if (mark := c.own_mark()) and (cells := _typed(c, mark))
    }
    marks = {
        c.name: by_name.get(c.name) or _rupiah_mark(c) or for_all or _mark_of(c, [*shown.values()])
        for c in columns
    }

    def witness_against(mark: str) -> Column | None:
        """A column that uses only the other mark, in a file where none uses this one."""
        if any(own == mark for own, _ in shown.values()):
            return None
        others = (column for column in columns if column.name in shown)
        return next((c for c in others if mark not in "".join(c.cells[c.kinds >= CODE])), None)

    if for_all and (witness := witness_against(for_all)):
        at = int(np.isin(witness.kinds, (POINT, COMMA)).argmax())
        unsure = [c.name for c in columns if UNSURE in c.kinds and c.name not in shown]
        sentences = [
            witness.place(at),
            tr('That does not fit decimal="{mark}". Remove that setting.', mark=for_all),
        ]
        if unsure:
            setting = dict.fromkeys(unsure, for_all)
            sentences.append(
                tr(
                    "If it is meant for some columns only, name them: decimal={setting}.",
                    setting=setting,
                )
            )
        raise ValueError(" ".join(sentences))
    if doubtful := [column for column in columns if not marks[column.name]]:
        point, comma = (
            by_name | {c.name: mark for c in doubtful}
            if by_name or witness_against(mark)
            else f'"{mark}"'
            for mark in ".,"
        )
        first = doubtful[0]
        unsure_at = np.flatnonzero(first.kinds == UNSURE)
        own = first.own_mark() or "."
        at = unsure_at[np.argmin([own in cell for cell in first.cells[unsure_at]])]
        has_point = bool(re.search(r"\d\.\d", first.cells[at]))
        question = tr(
            "If the sign in it marks decimals, pass decimal={decimals}. "
            "If it marks thousands, pass decimal={thousands}.",
            decimals=point if has_point else comma,
            thousands=comma if has_point else point,
        )
        raise ValueError(f"{first.place(at)} {question}")
    known = {c.name: marks[c.name] for c in columns if c.name in shown or UNSURE in c.kinds}
    in_file = set(known.values())
    return dict.fromkeys(marks, in_file.pop()) if len(in_file) == 1 else known


def _typed(column: Column, mark: str) -> list[str]:
    """Some of the cells that show the mark beyond doubt."""
    at = np.flatnonzero(column.kinds == (POINT if mark == "." else COMMA))[:_SAMPLE]
    return [cell for cell in column.cells[at] if SURE_POINT not in cell]


def _rupiah_mark(column: Column) -> str | None:
    """Rupiah never have three decimals, so Rp 15.000 and Rp 15,000 are both thousands."""
    unsure = "\0".join(column.cells[column.kinds == UNSURE])
    signs = set(re.findall(r"\d([.,])\d", unsure))
    if len(signs) == 1 and re.search("(?i)Rp|IDR", unsure) and not column.endings:
        return _OTHER[signs.pop()]
    return None


def _mark_of(column: Column, shown: list[tuple[str, list[str]]]) -> str:
    """The mark that the column shows, or that the others make likely. Empty if in doubt."""
    own, unsure = column.own_mark(), column.cells[column.kinds == UNSURE]
    if not len(unsure):
        return own or "."
    in_file = {mark for mark, _ in shown}
    if not (mark := own or (in_file.pop() if len(in_file) == 1 else "")):
        return ""
    decimals = [mark in cell for cell in unsure]
    if own and all(decimals):
        return own
    sure = column.cells[(column.kinds >= CODE) & (column.kinds < UNSURE)]
    elsewhere = "\0".join(cell for _, cells in shown for cell in cells)
    is_amount = bool(_AMOUNT_NAME.search(column.name))
    is_round = 2 * sum(bool(re.search(r"00\D*$", cell)) for cell in unsure[:_SAMPLE]) > len(
        unsure[:_SAMPLE]
    )
    if all(decimals):  # Not 1.234 beside 950, nor a price of 15.000 beside a rating of 4.5.
        # Few things are measured to five digits, as 58.824 would be.
        is_long = re.search(r"\d\d[.,]", "\0".join(unsure[:_SAMPLE]))
        is_usual = re.search(rf"[{mark}]\d{{3}}", elsewhere) or not (is_amount or is_long)
        return mark if not len(sure) and is_usual and not is_round else ""
    if any(decimals):
        return ""
    # Not 2,125 beside 1.5, nor 3.125 beside 2,5: either may be a slip for the other mark.
    has_hundreds = any(sum(map(str.isdigit, cell.partition(mark)[0])) > 2 for cell in sure)
    is_grouped = re.search(rf"\d[{_OTHER[mark]}]\d", elsewhere) or (is_amount and is_round)
    return mark if has_hundreds or (not own and is_grouped) else ""
