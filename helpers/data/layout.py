"""Finds the table on a sheet: which rows are titles, column names, data and footnotes."""

import re
from dataclasses import dataclass

import numpy as np

from helpers.data.cells import Sheet
from helpers.data.kinds import EMPTY, MISSING, TEXT, TRUTH, UNIT, as_written

_YEAR = re.compile(r"(19|20)\d\d(\.0)?")
_UNIT = re.compile(rf"{UNIT}|[(\[].*[)\]]|\S{{1,5}}/\S{{1,5}}|s|h|min|days?|years?|hari|tahun")
_SOURCE = re.compile(r"(sumber|sources?|catatan|notes?|keterangan|ket)\b[^:]{0,12}:", re.IGNORECASE)
_REMARK = re.compile(r"[*#`†©¹²³]|\(?\w\)\s|.*:(\s|$)|(sumber|source|catatan|note)\b", re.I)


@dataclass
class Layout:
    names: list[str]  # One for each column of the sheet; "" where there is none.
    header: list[int]  # The rows above the data, titles included.
    body: np.ndarray
    footer: list[int]


def find_layout(sheet: Sheet, kinds: np.ndarray, header: list[int] | None) -> Layout:
    """`header` gives the rows of names (none at all if empty); None asks for a search."""
    cells = sheet.cells
    rows = np.flatnonzero(kinds.any(axis=1))
    if not len(rows):
        raise ValueError("It is empty.")
    grid = _Grid(cells, kinds, rows)
    if header is None:
        start = grid.first_data_row()
        above, body = rows[:start].tolist(), rows[start:]
        header = grid.name_rows(above)
        names = grid.names(header, above)
    else:
        last = max(header, default=-1)
        above, body = rows[rows <= last].tolist(), rows[rows > last]
        names = _joined(cells[header])
    if not len(body):
        raise ValueError("It has column names but no rows of data.")
    end = grid.end_of_data(body)
    _refuse_ragged_rows(sheet, kinds, header or [body[0]], body[:end])
    return Layout(names, above, body[:end], body[end:].tolist())


class _Grid:
    def __init__(self, cells: np.ndarray, kinds: np.ndarray, rows: np.ndarray) -> None:
        self.cells, self.kinds, self.rows = cells, kinds, rows
        self.counts = np.count_nonzero(kinds, axis=1)
        # The usual row, and the kind of each column, are judged where the values are.
        has_values = (kinds >= TRUTH).any(axis=1)
        sample = np.flatnonzero(has_values) if has_values.any() else rows
        sample = sample[-len(sample) // 2 :] if len(sample) < 10 else sample
        self.usual = int(np.ceil(np.median(self.counts[sample])))
        values, words = (kinds[sample] >= TRUTH).sum(axis=0), (kinds[sample] == TEXT).sum(axis=0)
        self.used = 2 * np.count_nonzero(kinds[sample], axis=0) > len(sample)
        self.valued = (values > 0) & (values >= words)
        self.labels = self.used & (words > values)

    def first_data_row(self) -> int:
        """Its position among the rows that are not empty."""
        rows = self.rows
        # Titles are narrower than this. R and pandas leave the first column without a name.
        wide = np.maximum(min(3, self.usual) - (self.kinds[rows, 0] == EMPTY), min(2, self.usual))
        at = int(np.argmax(self.counts[rows] >= wide))
        while at < len(rows) - 1 and self._is_comment(rows[at]):
            at += 1
        first = rows[at]
        if self._has_values(first) and len(self._years(first)) < (1 if at else 2):
            while at and self._has_values(rows[at - 1]) and not self._years(rows[at - 1]):
                at -= 1
            if not at or self.counts[rows[at - 1]] < min(2, self.usual - 1):
                raise self._no_names(rows[at])
        else:
            repeats = (self.cells[rows[at + 1 : at + 1000]] == self.cells[first]).any(axis=0)
            if not self.valued.any() and repeats[self.used].any():
                raise self._no_names(first)
            if self._years(first) and at and self._tell_apart(self.cells[rows[at - 1]]):
                at -= 1  # The years may be a first row of data; that is decided below.
            at += 1
        while at < len(rows) and self._continues_header(rows[at], rows[:at].tolist()):
            at += 1
        return at

    def name_rows(self, above: list[int]) -> list[int]:
        """The last unbroken run of rows above the data that have several cells."""
        found: list[int] = []
        for row in reversed(above):
            if found and (not self.counts[row + 1] or self._is_comment(row)):
                break
            if (self.counts[row] > 1 or not found) and not self._numbers_the_columns(row):
                found.insert(0, row)
        return found

    def names(self, header: list[int], above: list[int]) -> list[str]:
        """One row's names if they are enough, and otherwise those of all the rows, joined."""
        enough = [row for row in header if self._tell_apart(self.cells[row])]
        enough = [row for row in enough if not self._years(row) and not self._is_units(row)]
        best = max(enough, key=self.counts.__getitem__, default=None)
        names = _joined(self.cells[header if best is None else [best]])
        for column in np.flatnonzero(self.used):
            nearest = [cell for cell in self.cells[above, column] if cell][-1:]
            names[column] = names[column] or as_written("".join(nearest))
        return names

    def end_of_data(self, body: np.ndarray) -> int:
        """Where the footnotes start. A last row with only its name filled in is still data."""
        end = len(body)
        for at in range(len(body) - 1, 0, -1):
            row = body[at]
            column = int(np.argmax(self.kinds[row] != EMPTY))
            text = self.cells[row, column]
            if _SOURCE.match(text) and not _SOURCE.match(self.cells[body[0], column]):
                end = at
                continue
            if self._has_values(row) or self.counts[row] >= self.usual:
                break
            longest = max(len(cell.split()) for cell in self.cells[body[: min(at, 200)], column])
            is_sentence = len(text.split()) >= max(longest + 3, 4)
            stands_apart = not self.counts[row - 1] and self.counts[row] == 1 and " " in text
            if self.kinds[row, column] == TEXT and (
                _REMARK.match(text) or is_sentence or stands_apart
            ):
                end = at
        return end

    def _continues_header(self, row: int, above: list[int]) -> bool:
        """Only on good evidence: as data, a row of words is reported, but as names it is lost."""
        if self._numbers_the_columns(row) or set("".join(self.cells[row])) == {"-"}:
            return True
        years = self._years(row)
        if not years and (self._has_values(row) or TEXT not in self.kinds[row, self.valued]):
            return False
        previous = above[-1]
        if not self._tell_apart(_joined(self.cells[self.name_rows(above)])):
            return not years or len(years) > 1 or not self.kinds[row, self.labels].any()
        unlabelled = self.labels.any() and (self.kinds[row, self.labels] <= MISSING).all()
        lone_year = unlabelled and len(years) == 1 and self.kinds[previous, self.labels].all()
        labelled = self.labels.any() and self.kinds[row, self.labels].all()
        if lone_year or (len(years) > len(set(years)) == 1 and not unlabelled and not labelled):
            raise ValueError(
                f"Row {row + 1} holds {years[0]}, which may be a year or a value. Pass "
                f"header=[{previous + 1}, {row + 1}] for a year, or header={previous + 1}."
            )
        return unlabelled or self._is_units(row)

    def _has_values(self, row: int) -> bool:
        return bool((self.kinds[row, self.valued] >= TRUTH).any())

    def _years(self, row: int) -> list[str]:
        """The row's values, if all of them are years that stand over something else."""
        columns = self.valued & (self.kinds[row] >= TRUTH)
        found = self.cells[row, columns].tolist()
        if len(found) > 2 and len(set(found)) == 1 and self.labels.any():
            # One year over every column, in whatever number format the sheet gave it.
            digits = "".join(filter(str.isdigit, found[0]))
            if _YEAR.match(digits) and not self.kinds[row, self.labels].any():
                return found
        if not all(map(_YEAR.fullmatch, found)):
            return []
        below = self.cells[row + 1 : row + 30, columns].ravel().tolist()
        return found if 2 * len(list(filter(_YEAR.fullmatch, below))) < len(below) else []

    def _tell_apart(self, names: np.ndarray | list[str]) -> bool:
        """Whether each column of values has a name of its own."""
        needed = [names[column] for column in np.flatnonzero(self.valued & self.used)]
        return all(needed) and len(set(needed)) == len(needed)

    def _is_units(self, row: int) -> bool:
        return all(map(_UNIT.fullmatch, self.cells[row, self.kinds[row] > MISSING]))

    def _is_comment(self, row: int) -> bool:
        first = self.cells[row, 0]
        is_marked = first.startswith("# ") or first.endswith(":") or ": " in first
        return is_marked and (self.counts[row] != self.usual or self._has_values(row))

    def _numbers_the_columns(self, row: int) -> bool:
        """Statistical tables put (1), (2), (3) under their column names."""
        found = [cell for cell in self.cells[row] if cell]
        return found == [f"({number + 1})" for number in range(len(found))]

    def _no_names(self, row: int) -> ValueError:
        return ValueError(
            f"Row {row + 1} looks like data, and no column names stand above it. Pass "
            f"header=False if the file has none, or the row that holds them: header={row + 1}."
        )


def _joined(header: np.ndarray) -> list[str]:
    """Each column's names from top to bottom. A group's name reaches right, to the next one."""
    parts = header.copy()
    for column in range(1, parts.shape[1]):
        for level in range(len(parts) - 1):
            if header[: level + 1, column].any() or not header[level + 1 :, column].any():
                continue
            parts[level, column] = parts[level, column - 1]
    return [as_written(" ".join(dict.fromkeys(column))) for column in parts.T]


def _refuse_ragged_rows(
    sheet: Sheet, kinds: np.ndarray, header: list[int], body: np.ndarray
) -> None:
    """With a separator too many or too few, values would land in the wrong columns."""
    room = sheet.lengths[header].max()
    needed = np.flatnonzero(kinds[header].any(axis=0)).max(initial=0) + 1
    lengths = sheet.lengths[body]
    ragged = (lengths < needed) | ((lengths > room) & kinds[body, needed:].any(axis=1))
    if ragged.any():
        row = body[ragged][0]
        raise ValueError(
            f"Row {row + 1} has {sheet.lengths[row]} cell(s), but row {header[-1] + 1} has "
            f"{needed}. Look for a separator too many or too few, such as a decimal comma or a "
            f"comma in a name. Correct the file, or pass skip=[{row + 1}] to leave the row out, "
            "or separator= if the cells were split at the wrong sign."
        )
