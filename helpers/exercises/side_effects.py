"""Two slips that a function's result does not show: data that it changes, or borrows."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises.catalogue import Function

_DATA = np.ndarray | pd.Series | pd.DataFrame


def changed_argument(
    part: Function, answer: Callable[..., Any], used: Sequence[Any], results: list[Any]
) -> str | None:
    """What to say if the caller's data is altered. Updating an array and returning it is fine.

    `used` is the copy of `part.cases` on which `answer` gave these results.
    """
    for case, given, result in zip(part.cases, used, results, strict=True):
        parts = result if isinstance(result, tuple | list) else []
        for name, before, after in zip(
            inspect.signature(answer).parameters, case, given, strict=False
        ):
            known = [before, result, *parts]
            if isinstance(before, _DATA) and not any(np.array_equal(after, item) for item in known):
                return (
                    f"The result is right, but `{part.name}` also changes the `{name}` that it was "
                    f"given, and whoever called it still needs that. Work on `{name}.copy()`."
                )
    return None


def borrowed_data(answer: Callable[..., Any]) -> str:
    """The notebook's arrays and tables that a function reads, listed for a message."""
    variables = inspect.getclosurevars(answer).globals if inspect.isfunction(answer) else {}
    return " and ".join(
        f"`{name}`" for name in sorted(variables) if isinstance(variables[name], _DATA)
    )
