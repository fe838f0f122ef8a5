"""How an exercise is described. Each lesson_NN.py lists its own in EXERCISES."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any


@dataclass(frozen=True)
class Mistake:
    answer: Any  # The value, or the function, of a student who makes it.
    feedback: str


@dataclass(frozen=True)
class Value:
    """A number, array, table or word. `within` allows for rounding in a hand calculation."""

    name: str
    right: Any
    mistakes: Sequence[Mistake] = ()
    within: float = 1e-9


@dataclass(frozen=True)
class Function:
    """A function, which must agree with `right` on the arguments in each of `cases`."""

    name: str
    right: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Sequence[Mistake] = ()
    within: float = 1e-9
    starter: Callable[..., Any] | None = None  # Faulty code that the student is given to mend.


@dataclass(frozen=True)
class Rule:
    """An answer that can be right in many ways. `judge` says what is wrong, or returns None.

    `right` and `mistakes` are examples, which the tests give to the judge.
    """

    name: str
    judge: Callable[[Any], str | None]
    right: Any
    mistakes: Sequence[Mistake] = ()


Part = Value | Function | Rule


@dataclass(frozen=True)
class Exercise:
    parts: Sequence[Part]  # In the order given to check(). An open challenge has none.
    hints: Sequence[str]  # The worked solution follows them.
    when_right: str = ""  # What to notice in the answer.


def exercises_of(lesson: int) -> dict[str, Exercise]:
    module = f"helpers.exercises.lesson_{lesson:02d}"
    return import_module(module).EXERCISES if find_spec(module) else {}


def find(number: str) -> Exercise:
    match = re.fullmatch(r"(\d+)\.\d+", str(number))
    exercises = exercises_of(int(match[1])) if match else {}
    if number not in exercises:
        raise ValueError(f'There is no exercise {number!r}. Give its number in quotes, like "1.2".')
    return exercises[number]
