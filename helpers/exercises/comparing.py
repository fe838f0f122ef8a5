"""Is this answer the expected one? If not, what can be said about the difference?"""

from typing import Any

import numpy as np
import pandas as pd

from helpers.numerics.messages import counted

_FACTORS = {
    -1.0: "has the wrong sign",
    0.5: "is half of what it should be",
    2.0: "is twice what it should be",
    100.0: "is 100 times too large",
    0.01: "is 100 times too small",
}


def is_blank(answer: Any) -> bool:
    """Whether the dots of the starter code are still in it."""
    if isinstance(answer, dict):
        answer = list(answer.values())
    elif isinstance(answer, np.ndarray | pd.Series | pd.DataFrame):
        cells = np.asarray(answer)
        answer = list(cells.flat) if cells.dtype == object else []
    if isinstance(answer, list | tuple):
        return any(is_blank(item) for item in answer)
    return answer is ...


def difference(answer: Any, expected: Any, within: float) -> str | None:
    """The end of a sentence that begins "Your answer", or None if the two agree."""
    if answer is None and expected is not None:
        return "is None. Is a `return` missing, or a `print` in its place?"
    if isinstance(expected, str):
        same = isinstance(answer, str) and answer.strip().casefold() == expected.casefold()
        return None if same else f"is {shown(answer)}, which is not the one."
    if isinstance(expected, bool | np.bool_) and isinstance(answer, str):
        return "is text. Write `True` or `False`, with no quotes."
    if isinstance(expected, pd.DataFrame | dict):
        return _difference_by_name(answer, expected, within)
    if isinstance(expected, tuple | list) and not _is_numbers(expected):
        return _difference_by_position(answer, expected, within)
    if isinstance(expected, pd.Series) and isinstance(answer, pd.Series):
        same_labels = len(answer) == len(expected) and set(answer.index) == set(expected.index)
        if same_labels and answer.index.is_unique:
            answer = answer.loc[expected.index]
    if not _is_numbers(expected):
        return _difference_by_position(answer, list(expected), within)
    return _numeric_difference(answer, np.asarray(expected, dtype=float), within)


def shown(value: Any) -> str:
    """A value in one short line."""
    if isinstance(value, pd.DataFrame):
        return f"a table of shape {value.shape}"
    if callable(value):
        return "a function"
    if not _is_numbers(value):
        if isinstance(value, np.ndarray) and value.ndim == 1 and len(value) <= 12:
            return f"[{', '.join(map(shown, value.tolist()))}]"
        if isinstance(value, tuple | list) and len(value) < 5:
            return f"({', '.join(shown(item) for item in value)})"
        return repr(value) if isinstance(value, str | None) else f"a {type(value).__name__}"
    numbers = np.asarray(value, dtype=float)
    if numbers.size > 12:
        return f"an array of shape {numbers.shape}"
    if numbers.ndim:
        return f"[{', '.join(shown(item) for item in numbers)}]"
    return f"{float(numbers):z.6g}"


def _is_numbers(value: Any) -> bool:
    try:
        cells = np.asarray(value)
    except ValueError:  # Arrays of different shapes.
        return False
    if cells.dtype == object:  # Fractions, for one.
        return all(hasattr(cell, "__float__") for cell in cells.flat)
    return cells.dtype.kind in "biuf"


def _numeric_difference(answer: Any, expected: np.ndarray, within: float) -> str | None:
    if not _is_numbers(answer):
        wanted = "numbers" if expected.ndim else "a number"
        call = " Are the brackets `()` missing after its name?" * callable(answer)
        return f"is {shown(answer)}, but it should be {wanted}.{call}"
    numbers = np.asarray(answer, dtype=float)
    if numbers.shape != expected.shape:
        if not expected.ndim:
            if isinstance(answer, tuple):
                return "should be a single number. A decimal number takes a point, not a comma."
            return f"has shape {numbers.shape}, but it should be a single number."
        if numbers.ndim == expected.ndim == 1:
            return f"has {counted(len(numbers), 'number')}, but it should have {len(expected)}."
        got = f"has shape {numbers.shape}" if numbers.ndim else "is a single number"
        return f"{got}, expected shape {expected.shape}."
    close = np.isclose(numbers, expected, rtol=1e-6, atol=within, equal_nan=True)
    if close.all():
        return None
    if not np.isfinite(numbers[~close]).all():
        return "holds nan or inf. Look for a division by zero, or an overflow."
    for factor, words in _FACTORS.items():
        if np.allclose(numbers, factor * expected, rtol=1e-6, atol=within * min(1, abs(factor))):
            return f"{words}."
    if close.ndim == 1 and close.any():
        return f"is partly right. Look at value {np.argmin(close) + 1} of {len(close)} first."
    if np.allclose(numbers, expected, rtol=0.02, atol=within):
        return "is close, but not close enough. Did you round too early, or too much?"
    return f"is {shown(answer)}, which is not right."


def _difference_by_position(answer: Any, expected: Any, within: float) -> str | None:
    sequence = isinstance(answer, tuple | list | pd.Series | pd.Index) or np.ndim(answer) > 0
    if not sequence or len(answer) != len(expected):
        return f"is {shown(answer)}, but it should have {len(expected)} parts."
    for place, (part, wanted) in enumerate(zip(answer, expected, strict=True), start=1):
        if problem := difference(part, wanted, within):
            return f"has {len(expected)} parts, and part {place} {problem}"
    return None


def _difference_by_name(answer: Any, expected: Any, within: float) -> str | None:
    if not isinstance(answer, pd.DataFrame | pd.Series | dict):
        return f"is {shown(answer)}, but it should be a {type(expected).__name__}."
    for name in expected:
        if name not in answer:
            return f"has nothing called `{name!r}`."
        if problem := difference(answer[name], expected[name], within):
            return f"has an entry `{name!r}`, which {problem}"
    return None
