"""Finds the table on a sheet: which rows are titles, column names, data and footnotes."""

import re
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from helpers.data.cells import Sheet
from helpers.data.kinds import EMPTY, MISSING, TEXT, TRUTH, UNIT, as_written

_MOST_HEADER_ROWS = 200
_YEAR = re.compile(r"(1\W?9|2\W?0)\d\d([.,]0+)?")
_UNIT = re.compile(rf"{UNIT}|[(\[].*[)\]]|\S{{1,5}}/\S{{1,5}}|s|h|min|days?|years?|hari|tahun")
_COMMENT = re.compile(r"# |.*:(\s|$)")
_SOURCE = re.compile(r"(sumber|sources?|catatan|notes?|keterangan|ket)\b[^:]{0,12}:", re.IGNORECASE)
_REMARK = re.compile(r"[*#`†©¹²³]|\(?\w\)\s|.*:(\s|$)|(sumber|source|catatan|note)\b", re.I)


class Layout(NamedTuple):
    names: list[str]  # One for each column of the sheet; "" where there is none.
    above: np.ndarray  # The rows of titles and names.
    body: np.ndarray
    footer: np.ndarray


def find_layout(sheet: Sheet, kinds: np.ndarray, header: list[int] | None) -> Layout:
    """`header` gives the rows of names (none at all if empty); None asks for a search."""
    rows = np.flatnonzero(kinds.any(axis=1))
    if not len(rows):
        raise ValueError("It is empty.")
    grid, given = _Grid(sheet.cells, kinds, rows), header is not None
    header = grid.header() if header is None else header
    above, rest = np.split(rows, [int(np.sum(rows <= max(header, default=-1)))])
    if not len(rest):
        raise ValueError("It has column names but no rows of data.")
    body, footer = np.split(rest, [grid.end_of_data(rest)])
    _refuse_ragged_rows(sheet.lengths, kinds, header or [body[0]], body)
    names = _joined(sheet.cells[header]) if given else grid.names(header, above)
    return Layout(names, above, body, footer)


class _Grid:
    def __init__(self, cells: np.ndarray, kinds: np.ndarray, rows: np.ndarray) -> None:
        self.cells, self.kinds, self.rows = cells, kinds, rows
        self.counts = np.count_nonzero(kinds, axis=1)
        # The usual row, and the kind of each column, are judged where the values are.
        sample = np.flatnonzero((kinds >= TRUTH).any(axis=1))
        sample = sample if len(sample) and sample[-1] >= rows[len(rows) // 3] else rows
        sample = sample[-len(sample) // 2 :] if len(sample) < 10 else sample
        self.usual = int(np.ceil(np.median(self.counts[sample])))
        values, words = (kinds[sample] >= TRUTH).sum(axis=0), (kinds[sample] == TEXT).sum(axis=0)
        self.used = 2 * np.count_nonzero(kinds[sample], axis=0) > len(sample)
        self.valued, self.labels = (values > 0) & (values >= words), self.used & (words > values)

    def header(self) -> list[int]:
        """The fullest row that names every column of values, or else several rows together."""
        rows = [row for row in self.rows[:_MOST_HEADER_ROWS] if not self._is_comment(row)]
        above = list(takewhile(lambda row: not self._is_data(row), rows))
        if not self.valued.any():
            header = list(filter(self._is_wide, above))[:1]
        elif enough := list(filter(self._names_everything, above)):
            # Years may be data, so words come first. Among equals, an empty row ends the titles.
            words = [row for row in enough if self._is_wide(row) and not self._years(row)]
            gaps = np.cumsum(self.counts == 0)
            header = [max(words or enough, key=lambda row: (self._width(row), gaps[row]))]
        else:
            several = [row for row in above if self.counts[row] > 1]
            header = [row for row in several if row - 1 not in several][-1:]
        if not header or self._values(header[0]) != self._years(header[0]):
            row = (rows[len(above) :] or self.rows)[0] + 1
            raise ValueError(
                f"Row {row} looks like data, and no column names stand above it. Pass "
                f"header=False if the file has none, or the row that holds them: header={row}."
            )
        for row in self.rows[self.rows > header[0]]:
            if not self._continues(header, row):
                break
            header.append(row)
        return header

    def names(self, header: list[int], above: np.ndarray) -> list[str]:
        header = [row for row in header if not self._is_decoration(row)]
        names = _joined(self.cells[header[:1] if self._tell_apart(header[:1]) else header])
        for column in np.flatnonzero(self.used):
            nearest = [cell for cell in self.cells[above, column] if cell][-1:]
            names[column] = names[column] or as_written("".join(nearest))
        return names

    def end_of_data(self, body: np.ndarray) -> int:
        """Where the footnotes start. A last row with only its name filled in is still data."""
        end = len(body)
        for at in range(len(body) - 1, 0, -1):
            row, column = body[at], np.argmax(self.kinds[body[at]] != EMPTY)
            text, above = self.cells[row, column], self.cells[body[: min(at, 200)], column]
            is_source = _SOURCE.match(text) and not _SOURCE.match(above[0])
            if not is_source and (self._values(row) or self.counts[row] >= self.usual):
                break
            is_sentence = len(text.split()) >= 3 + max(1, *(len(cell.split()) for cell in above))
            stands_apart = not self.counts[row - 1] and self.counts[row] == 1 and " " in text
            if is_source or _REMARK.match(text) or is_sentence or stands_apart:
                end = at
        return end

    def _is_comment(self, row: int) -> bool:
        is_marked = _COMMENT.match(next(filter(None, self.cells[row])))
        return bool(is_marked) and (self.counts[row] != self.usual or max(self.kinds[row]) >= TRUTH)

    def _width(self, row: int) -> int:
        """R and pandas leave the first column without a name, and that counts as one."""
        return self.counts[row] + (self.counts[row] > 1 and not self.kinds[row, self.used.argmax()])

    def _is_wide(self, row: int) -> bool:
        return self._width(row) >= min(3, self.usual)

    def _is_data(self, row: int) -> bool:
        if not self.valued.any():  # Among words, a name is not repeated below itself.
            repeats = self.cells[row + 1 : row + 1000] == self.cells[row]
            return repeats[:, self.kinds[row] > EMPTY].any()
        least_years = 2 if row == self.rows[0] else 1  # With nothing above it, one may be chance.
        is_heading = len(self._years(row)) >= least_years or self._is_decoration(row)
        return bool(self._values(row)) and self._is_wide(row) and not is_heading

    def _names_everything(self, row: int) -> bool:
        if self._years(row):
            own = (self.kinds[row] > EMPTY) & (self.cells[row] != self.cells[row - 1])
            return self._tell_apart([row]) and own[self.used].all()
        has_words = not self._values(row) and TEXT in self.kinds[row, self.valued]
        return has_words and self._tell_apart([row]) and not self._is_units(row)

    def _continues(self, header: list[int], row: int) -> bool:
        """Only on good evidence: as data, a row of words is reported, but as names it is lost."""
        years, last = self._years(row), header[-1]
        label, label_name = ("".join(self.cells[at, self.labels][:1]) for at in (row, last))
        unlabelled = self.labels.any() and label in ("", "-", label_name)
        if not years and (self._values(row) or TEXT not in self.kinds[row, self.valued]):
            return self._is_decoration(row)
        if not self._tell_apart(header):
            return len(years) != 1 or unlabelled or not label
        is_thin = (len(years) == 1 and label_name) or not all(map(_YEAR.fullmatch, years))
        if (unlabelled and is_thin) or (len(years) > len(set(years)) == 1 and not any(self.labels)):
            raise ValueError(
                f"Row {row + 1} holds {as_written(years[0])}, which may be a year or a value. "
                f"Pass header=[{last + 1}, {row + 1}] for a year, or header={last + 1}."
            )
        return unlabelled or self._is_units(row)

    def _values(self, row: int) -> list[str]:
        return self.cells[row, self.valued & (self.kinds[row] >= TRUTH)].tolist()

    def _years(self, row: int) -> list[str]:
        """The row's values, if most are years that stand over something else."""
        below = self.cells[row + 1 : row + 30, self.valued & (self.kinds[row] >= TRUTH)].ravel()
        values = self._values(row)
        return values if len(below) and _mostly_years(values) and not _mostly_years(below) else []

    def _tell_apart(self, header: list[int]) -> bool:
        """Whether these rows give each column of values a name of its own."""
        names = np.array(_joined(self.cells[header]))[self.valued & self.used]
        return all(names) and len(set(names)) == len(names)

    def _is_units(self, row: int) -> bool:
        return all(map(_UNIT.fullmatch, self.cells[row, self.kinds[row] > MISSING]))

    def _is_decoration(self, row: int) -> bool:
        """Dashes, or the (1), (2), (3) that statistical tables put under their names."""
        found = [cell for cell in self.cells[row] if cell]
        return set("".join(found)) == {"-"} or found == [f"({n + 1})" for n in range(len(found))]


def _mostly_years(cells: list[str] | np.ndarray) -> bool:
    return 2 * len(list(filter(_YEAR.fullmatch, cells))) > len(cells)


def _joined(header: np.ndarray) -> list[str]:
    """Each column's names from top to bottom. A group's name reaches right, to the next one."""
    parts = header.copy()
    for column in range(1, parts.shape[1]):
        for level in range(len(parts) - 1):
            if not header[: level + 1, column].any() and header[level + 1 :, column].any():
                parts[level, column] = parts[level, column - 1]
    return [as_written(" ".join(dict.fromkeys(column))) for column in parts.T]


def _refuse_ragged_rows(
    lengths: np.ndarray, kinds: np.ndarray, header: list[int], body: np.ndarray
) -> None:
    """With a separator too many or too few, values would land in the wrong columns."""
    needed = np.flatnonzero(kinds[header].any(axis=0)).max(initial=0) + 1
    too_long = (lengths[body] > lengths[header].max()) & kinds[body, needed:].any(axis=1)
    ragged = body[too_long | (lengths[body] < needed)]
    if len(ragged):
        row = ragged[0]
        raise ValueError(
            f"Row {row + 1} has {lengths[row]} cell(s), but row {header[-1] + 1} has {needed}. "
            "Look for a separator too many or too few, such as a decimal comma or a comma in a "
            f"name. Correct the file, or pass skip=[{row + 1}] to leave the row out, or "
            "separator= if the cells were split at the wrong sign."
        )
