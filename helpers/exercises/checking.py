"""Judging a student's answer: not tried yet, right, or wrong with the likely cause."""

import copy
import os
import random
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from typing import Any

import numpy as np
from IPython.display import display

from helpers.exercise_names import RELEASED_ANSWERS, is_retired, lesson_of, name_of, names_in
from helpers.exercises import code_slips, hints
from helpers.exercises.catalogue import Function, Part, Rule, Value, find, variables_near
from helpers.exercises.cell_history import cell_that_set
from helpers.exercises.comparing import (
    agree,
    decimal_comma,
    difference,
    is_blank,
    is_numbers,
    is_short,
    shown,
)
from helpers.exercises.feedback import Feedback, Verdict, as_code, page_number, retired
from helpers.exercises.history import record
from helpers.exercises.time_limit import Endless, time_limit
from helpers.text import tr

_LONGEST_CALL = 60


class _Blank(Exception):
    """The starter code is still there."""


def check(exercise: str, *answers: Any) -> None:
    """Show whether your answer to an exercise is right, and if not, the likely reason."""
    feedback = assess(exercise, *answers)
    hints.turn_to(feedback.exercise)
    display(feedback)
    record(feedback.exercise, feedback.verdict)
    # nbgrader gives full marks to any cell that does not raise.
    if os.environ.get("NBGRADER_EXECUTION") and feedback.verdict is not Verdict.RIGHT:
        raise AssertionError(repr(feedback))


def yours_or_ours(exercise: str, *answers: Any) -> Any:
    """Your answers to an exercise if they are right, and otherwise ours. It says which."""
    if is_retired(name := name_of(exercise)):  # It has no check, so the page goes on with ours.
        code = RELEASED_ANSWERS[name]
        display(retired(exercise, code and tr("This cell uses our answer to it.")))
        variables = sys._getframe(1).f_globals | {"ours": answers if answers[1:] else answers[0]}
        exec(code, variables)
        return variables["ours"]
    parts, number = find(exercise).parts, page_number(exercise)
    names = as_code(part.name for part in parts)
    if assess(exercise, *answers).verdict is Verdict.RIGHT:
        heading = tr("This is your own work.")
        text = tr("It uses your {names} from exercise {number}.", names=names, number=number)
    else:
        answers = tuple(copy.deepcopy(part.right) for part in parts)
        heading = tr("This is not your own work yet.")
        text = tr(
            "It uses our {names} until exercise {number} is right. Then run this cell again.",
            names=names,
            number=number,
        )
    display(Feedback(heading, text))
    return answers[0] if len(answers) == 1 else answers


def assess(typed: str, *answers: Any) -> Feedback:
    """`typed` is the exercise's name, or its number on the notebook's page."""
    if is_retired(name := name_of(typed)):
        return retired(typed)
    exercise, number = find(typed), page_number(typed)
    for_help = tr('For help, run `hint("{number}")`.', number=typed)
    if not exercise.parts:
        open_challenge = tr("Exercise {number} is an open challenge with no check.", number=number)
        raise ValueError(f"{open_challenge} {for_help}")
    if len(answers) != len(exercise.parts):
        call = f'check("{typed}", {", ".join(part.name for part in exercise.parts)})'
        raise TypeError(tr("This check is called as {call}.", call=call))
    right: list[str] = []
    blank: list[str] = []
    for part, answer in zip(exercise.parts, answers, strict=True):
        try:
            # nbgrader takes the mark from a cell that warns, even if the answer is right.
            with _random_state_kept(answer), warnings.catch_warnings(action="ignore"):
                cause = code_slips.failed_cell(part.name) or _cause(name, part, answer)
        except _Blank:
            if not (cause := code_slips.unreturned(part.name, answer, name)):
                blank.append(part.name)
                continue
        if cause:
            return Feedback.on(typed, Verdict.WRONG, _so_far(right), cause, for_help, cause=cause)
        right.append(part.name)
    if not blank:
        return Feedback.on(typed, Verdict.RIGHT, exercise.when_right)
    if not right:
        return Feedback.on(typed, Verdict.NOT_TRIED, for_help)
    still = tr("Still to do: {names}.", names=as_code(blank))
    feedback = Feedback.on(typed, Verdict.NOT_TRIED, _so_far(right), still, for_help)
    return replace(feedback, heading=tr("Exercise {number}: not finished yet.", number=number))


def _so_far(names: list[str]) -> str:
    return tr("Right so far: {names}.", names=as_code(names)) if names else ""


def _cause(name: str, part: Part, answer: Any) -> str | None:
    """A function that is right with our earlier functions in place of theirs is not to blame."""
    try:
        problem = _problem(name, part, answer)
    except _Blank:
        if earlier := _earlier_fault(name, part, answer):
            return earlier
        raise
    return problem and (_earlier_fault(name, part, answer) or problem)


def _earlier_fault(name: str, part: Part, answer: Any) -> str | None:
    called = code_slips.functions_called(answer)
    faulty = [
        (earlier, each)
        for earlier in takewhile(name.__ne__, names_in(lesson_of(name)))
        for each in find(earlier).parts
        if each.name in called and not _is_right(earlier, each, called[each.name])
    ]
    if not faulty:
        return None
    answer.__globals__.update({each.name: each.right for _, each in faulty})
    try:
        if not _is_right(name, part, answer):
            return None
    finally:
        answer.__globals__.update(called)
    return tr(
        "Your `{name}` looks right, but it calls `{other}`, which is not right yet. "
        "Go back to exercise {number}, and then run this check again.",
        name=part.name,
        other=faulty[0][1].name,
        number=f"@{faulty[0][0]}",
    )


def _is_right(name: str, part: Part, answer: Any) -> bool:
    try:
        return _problem(name, part, answer) is None
    except _Blank:
        return False


def _problem(name: str, part: Part, answer: Any) -> str | None:
    if is_blank(answer):
        raise _Blank
    if isinstance(part, Value):
        return _value_problem(name, part, answer)
    if callable(part.right) and not callable(answer):
        return tr(
            "Give the check the function itself, `{name}`, with no brackets after it.",
            name=part.name,
        )
    try:
        with time_limit(answer):
            if isinstance(part, Rule):
                return part.judge(_guarded(answer) if callable(answer) else copy.deepcopy(answer))
            return _function_problem(part, answer)
    except _Blank:
        raise
    except Endless:
        return tr(
            "`{name}` did not end, so the check stopped it. "
            "A `while` loop goes on as long as its test is true. Is your test the right way "
            "round, and does the value that it tests change inside the loop?",
            name=part.name,
        )
    except Exception as error:
        if "ellipsis" in str(error).lower():
            raise _Blank from None
        stopped = code_slips.where_it_stopped(part.name, answer, error)
        return f"{stopped} {code_slips.borrowed_variables(part.name, answer) or ''}".strip()


def _value_problem(name: str, part: Value, answer: Any) -> str | None:
    problem = difference(answer, part.right, part.within, part.name)
    if problem is None:
        return None
    if caret := code_slips.caret_for_power(part.name, answer):
        return _look_again(part, caret)
    for mistake in part.mistakes:
        if agree(answer, mistake.answer, part.within):
            return _look_again(part, mistake.feedback)
    if isinstance(answer, tuple) and is_numbers(part.right) and not is_numbers(answer):
        return decimal_comma(cell_that_set(part.name).source) or problem  # As in x * 1,8.
    return code_slips.copied_example(part, answer, variables_near(name)) or problem


def _function_problem(part: Function, answer: Callable[..., Any]) -> str | None:
    def behaves_like(function: Callable[..., Any]) -> list[bool]:
        wanted = _outcomes(function, _fresh_cases(part))
        return [_alike(*pair, part.within) for pair in zip(results, wanted, strict=True)]

    used = _fresh_cases(part)
    results = _outcomes(answer, used)
    is_right = behaves_like(part.right)
    if all(is_right):
        return code_slips.changed_argument(part, answer, used, results)
    if part.starter and all(behaves_like(part.starter)):
        raise _Blank
    first = is_right.index(False)
    if not all(isinstance(result, Exception) for result in results):
        if caret := code_slips.caret_for_power(part.name, answer):
            return _look_again(part, caret)
        for mistake in part.mistakes:
            if all(behaves_like(mistake.answer)):
                return _look_again(part, mistake.feedback)
    if isinstance(results[first], Exception):
        raise results[first]
    if results[first] is not None:
        if borrowed := code_slips.borrowed_variables(part.name, answer):
            return borrowed
        if slip := code_slips.slip_in_body(part.name, answer):
            return slip
        if len(results) > 1 and all(repr(result) == repr(results[0]) for result in results):
            return tr("`{name}` gives the same result for every input.", name=part.name)
    return _wrong_result(part, part.cases[first], results[first])


def _wrong_result(part: Function, case: tuple[Any, ...], result: Any) -> str | None:
    call, expected = f"{part.name}({', '.join(map(shown, case))})", _guarded(part.right)(*case)
    if len(call) > _LONGEST_CALL or not all(map(is_short, case)):
        return difference(result, expected, part.within, f"{part.name}(…)")
    due = tr("Expected: {value}.", value=shown(expected)) if is_short(expected) else ""
    return f"{difference(result, expected, part.within, call)} {due}".strip()


def _look_again(part: Part, reason: str) -> str:
    return f"{tr('Look again at `{name}`.', name=part.name)} {reason}"


def _fresh_cases(part: Function) -> list[tuple[Any, ...]]:
    return [copy.deepcopy(case) for case in part.cases]


def _outcomes(function: Callable[..., Any], cases: Sequence[tuple[Any, ...]]) -> list[Any]:
    """Each case's result, or the exception that it raised."""
    results = []
    for case in cases:
        try:
            results.append(_filled_in(function(*case)))
        except Exception as error:
            results.append(error)
    return results


def _alike(result: Any, wanted: Any, within: float) -> bool:
    if isinstance(result, Exception) or isinstance(wanted, Exception):
        return type(result) is type(wanted)
    return agree(result, wanted, within)


def _guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, run on copies so that it cannot change the check's own inputs."""
    return lambda *arguments: _filled_in(function(*copy.deepcopy(arguments)))


def _filled_in(result: Any) -> Any:
    if is_blank(result):
        raise _Blank
    return result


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
