"""How the helpers tell a student that something in the data needs attention."""

import difflib
import warnings
from collections.abc import Iterable
from numbers import Real
from typing import Any


class DataWarning(UserWarning):
    """The work went ahead, but there is something about the data that you should know."""


def tell(note: str) -> None:
    warnings.warn(note, DataWarning, stacklevel=3)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(items: Iterable[Any], most: int = 8) -> str:
    names = [f"'{item}'" for item in items]
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def suggestion(name: str, known: Iterable[Any], otherwise: str = "") -> str:
    """The closest known name as a question, or else all the known names."""
    by_spelling = {str(item).casefold(): item for item in known}
    close = difflib.get_close_matches(name.casefold(), by_spelling, n=1)
    if close:
        return f"Did you mean '{by_spelling[close[0]]}'?"
    return otherwise or f"Choose from {listed(by_spelling.values())}."


def whole_number(name: str, value: Any, least: int) -> int:
    """`value` as an int, or an error that names the argument."""
    number: Any = value
    if isinstance(value, bool) or not isinstance(value, Real) or number % 1 or number < least:
        raise ValueError(f"{name} must be a whole number, {least} or more. It is {value!r}.")
    return int(number)
