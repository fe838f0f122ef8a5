"""Judging a student's answer: not tried yet, right, or wrong with the likely cause."""

import copy
import inspect
import os
import random
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from IPython.display import display

from helpers.exercises.catalogue import Function, Part, Rule, Value, find
from helpers.exercises.comparing import difference, is_blank, shown
from helpers.exercises.feedback import NOT_TRIED, RIGHT, WRONG, Feedback
from helpers.exercises.patience import Endless, time_limit
from helpers.exercises.side_effects import borrowed_data, changed_argument

# NumPy's own words for these do not help a beginner.
_PLAINER = {
    "truth value of": "`if`, `and`, `or` and `max` need single values, and this is a whole array. "
    "Use a mask or `np.where`.",
    "core dimension": "The shapes do not fit `@`: the left side needs as many columns as the "
    "right side has rows. Is a `.T` missing, or are the sides swapped?",
    "enough dimensions": "`@` needs an array on both sides. "
    "To multiply by a single number, use `*`.",
}


class _Blank(Exception):
    """The starter code is still there."""


def check(number: str, *answers: Any) -> None:
    """Show whether your answer to an exercise is right, and if not, the likely reason."""
    feedback = assess(number, *answers)
    display(feedback)
    # nbgrader gives full marks to any cell that does not raise.
    if os.environ.get("NBGRADER_EXECUTION") and feedback.verdict != RIGHT:
        raise AssertionError(repr(feedback))


def assess(number: str, *answers: Any) -> Feedback:
    exercise, title = find(number), f"Exercise {number}"
    if not exercise.parts:
        raise ValueError(f'{title} is an open challenge with no check. Try hint("{number}").')
    if len(answers) != len(exercise.parts):
        names = ", ".join(part.name for part in exercise.parts)
        raise TypeError(f'This check is called as check("{number}", {names}).')
    for_help = f'For help, run `hint("{number}")`.'
    right: list[str] = []
    blank: list[str] = []
    for part, answer in zip(exercise.parts, answers, strict=True):
        try:
            # nbgrader takes the mark from a cell that warns, even if the answer is right.
            with _random_state_kept(answer), warnings.catch_warnings(action="ignore"):
                problem = _problem(part, answer)
        except _Blank:
            blank.append(f"`{part.name}`")
            continue
        if problem:
            return Feedback(title, WRONG, f"{_right_so_far(right)}{problem} {for_help}")
        right.append(f"`{part.name}`")
    if not blank:
        return Feedback(title, RIGHT, exercise.when_right)
    still = f"Still to do: {', '.join(blank)}. " if right else ""
    return Feedback(title, NOT_TRIED, f"{_right_so_far(right)}{still}{for_help}")


def _right_so_far(names: list[str]) -> str:
    return f"Right so far: {', '.join(names)}. " if names else ""


def _problem(part: Part, answer: Any) -> str | None:
    if is_blank(answer):
        raise _Blank
    if isinstance(part, Value):
        return _value_problem(part, answer)
    if callable(part.right) and not callable(answer):
        return f"Give the check the function itself, `{part.name}`, with no brackets after it."
    try:
        with time_limit(answer):
            if isinstance(part, Rule):
                return part.judge(_guarded(answer) if callable(answer) else copy.deepcopy(answer))
            return _function_problem(part, answer)
    except _Blank:
        raise
    except Endless:
        return (
            f"`{part.name}` did not end, so the check stopped it. "
            "Does the value that your loop tests change inside the loop?"
        )
    except Exception as error:
        if "ellipsis" in str(error).lower():
            raise _Blank from None
        return _pointer(part, answer, error)


def _value_problem(part: Value, answer: Any) -> str | None:
    problem = difference(answer, part.right, part.within)
    if problem is None:
        return None
    for mistake in part.mistakes:
        if difference(answer, mistake.answer, part.within) is None:
            return f"Look again at `{part.name}`. {mistake.feedback}"
    return f"`{part.name}` {problem}"


def _function_problem(part: Function, answer: Callable[..., Any]) -> str | None:
    def fresh_cases() -> list[tuple[Any, ...]]:
        return [copy.deepcopy(case) for case in part.cases]

    def outcomes(function: Callable[..., Any], cases: list[tuple[Any, ...]]) -> list[Any]:
        results = []
        for case in cases:
            try:
                results.append(_filled_in(function(*case)))
            except Exception as error:
                results.append(error)
        return results

    def differences(function: Callable[..., Any]) -> list[str | None]:
        return [
            (None if type(got) is type(wanted) else "fails")
            if isinstance(got, Exception) or isinstance(wanted, Exception)
            else difference(got, wanted, part.within)
            for got, wanted in zip(results, outcomes(function, fresh_cases()), strict=True)
        ]

    used = fresh_cases()
    results = outcomes(answer, used)
    problems = differences(part.right)
    if not any(problems):
        return changed_argument(part, answer, used, results)
    if part.starter and not any(differences(part.starter)):
        raise _Blank
    if not all(isinstance(result, Exception) for result in results):
        for mistake in part.mistakes:
            if not any(differences(mistake.answer)):
                return f"Look again at `{part.name}`. {mistake.feedback}"
    first = next(place for place, problem in enumerate(problems) if problem)
    if isinstance(results[first], Exception):
        raise results[first]
    if len(results) > 1 and all(_same(result, results[0]) for result in results[1:]):
        return (
            f"`{part.name}` gives the same result for every input. "
            "Does it use its own arguments, and not variables from the cells above?"
        )
    if borrowed := borrowed_data(answer):
        return (
            f"`{part.name}` is not right yet. It reads {borrowed} from the cells above. "
            "Should it use its own arguments there?"
        )
    case = part.cases[first]
    message = f"The result of `{part.name}({', '.join(map(shown, case))})` {problems[first]}"
    expected = shown(_guarded(part.right)(*case))
    return message if expected.startswith("a") else f"{message} Expected: {expected}."


def _same(first: Any, second: Any) -> bool:
    usable = not any(side is None or isinstance(side, Exception) for side in (first, second))
    return usable and shown(first) == shown(second) and repr(first) == repr(second)


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, run on copies so that it cannot change the check's own inputs."""
    return lambda *arguments: _filled_in(function(*copy.deepcopy(arguments)))


def _filled_in(result: Any) -> Any:
    if is_blank(result):
        raise _Blank
    return result


def _pointer(part: Part, answer: Any, error: Exception) -> str:
    """Say what was raised, and on which line of the student's function."""
    message = f"{type(error).__name__}: {str(error).partition(chr(10))[0].rstrip('.')}."
    message = next((plain for sign, plain in _PLAINER.items() if sign in str(error)), message)
    code = getattr(answer, "__code__", None)
    if code is None:
        return f"`{part.name}` could not be used. {message}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == code.co_filename:
            return f"Your code stopped on line {frame.lineno}, `{frame.line}`. {message}"
    return f"`{part.name}{inspect.signature(answer)}` did not fit the check. {message}"


@contextmanager
def _random_state_kept(answer: Any) -> Iterator[None]:
    """Put back every generator that the student's function could draw from."""
    variables = list(getattr(answer, "__globals__", {}).values())
    generators = [item.bit_generator for item in variables if isinstance(item, np.random.Generator)]
    states = [generator.state for generator in generators]
    python_state, numpy_state = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        for generator, state in zip(generators, states, strict=True):
            generator.state = state
