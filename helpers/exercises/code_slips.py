"""Slips that show in a student's code and not in its result, whatever the exercise."""

import ast
import dis
import inspect
import re
import textwrap
import traceback
from collections.abc import Callable, Iterator, Sequence
from numbers import Number
from types import CodeType
from typing import Any

import numpy as np
import pandas as pd
from IPython import get_ipython
from IPython.display import display

from helpers.exercises import cell_history
from helpers.exercises.catalogue import Function, Value
from helpers.exercises.comparing import decimal_comma, is_numbers
from helpers.exercises.feedback import Feedback, as_code
from helpers.exercises.solutions import starter_code
from helpers.text import tr, tr_later

_DATA = np.ndarray | pd.Series | pd.DataFrame
_POWER = tr_later("In Python a power is written `**`. The sign `^` means something else.")
_NOT_CALLED = tr_later("A function is used as a number. Are the brackets `()` missing after it?")
_JOINED = tr_later("`&` joins masks. Put each comparison in brackets: `(a < b) & (c < d)`.")
# Python's and NumPy's own words for these do not help a beginner.
_PLAINER = {
    "for ^:": _POWER,
    "bitwise_xor": _POWER,
    "truth value of": tr_later(
        "`if`, `while`, `and`, `or`, `not` and `max` need single values, and this is a whole "
        "array. If you meant one number, a sum or an `@` is missing. If you meant every value, "
        "use `np.where`, or `&`, `|` and `~` for and, or and not."
    ),
    "core dimension": tr_later(
        "The shapes do not fit `@`: the left side needs as many columns as the right side has "
        "rows. Print both shapes. Is each side the right array, with all its columns, and the "
        "right way round?"
    ),
    "broadcast together": tr_later(
        "{error} `+`, `-`, `*` and `/` pair values by position, so the shapes must fit. "
        "Only `@` multiplies and then adds up."
    ),
    "object is not callable": tr_later(
        "Round brackets after a value try to call it as a function. "
        "To multiply, write `*` before them. To pick a value, use square brackets."
    ),
    "column_stack() takes": tr_later("Give the columns as one list: `np.column_stack([a, b])`."),
    "'builtin_function_or_method'": _NOT_CALLED,
    "'method'": _NOT_CALLED,
    "for &:": _JOINED,
    "bitwise_and": _JOINED,
    "KeyError": tr_later("{error} No column or row has that name. Check its spelling."),
    "enough dimensions": tr_later(
        "`@` needs an array on both sides. To multiply by a single number, use `*`."
    ),
}


def plain_error(error: BaseException) -> str:
    said = f"{type(error).__name__}: {str(error).partition(chr(10))[0].rstrip('. ')}."
    if type(error) is SyntaxError and error.text:  # Its own text names a temporary file.
        return _comma_behind(error) or tr(
            "SyntaxError in `{line}`. Look for an unfinished line, a missing bracket, a `%` after "
            "a number, or a `;` in place of a comma.",
            line=error.text.strip().partition("\n")[0],
        )
    on_array = isinstance(error, AttributeError) and isinstance(error.obj, np.ndarray)
    if on_array and (name := getattr(error, "name", "")) in np.__all__:
        return tr("An array has no `.{name}`. Use the function `np.{name}`.", name=name)
    for sign, message in _PLAINER.items():
        if sign in said and not (message is _NOT_CALLED and "subscriptable" in said):
            return tr(message, error=said)
    return said


def where_it_stopped(name: str, answer: Any, error: Exception) -> str:
    """Say what was raised, and on which line of the student's function."""
    code = getattr(answer, "__code__", None)
    frames = traceback.extract_tb(error.__traceback__)
    if code is None:
        place = tr("`{name}` could not be used.", name=name)
    elif own := [frame for frame in frames if frame.filename == code.co_filename]:
        place = tr(
            "Your code stopped on line {line}, `{code}`.", line=own[-1].lineno, code=own[-1].line
        )
    else:
        place = tr("`{call}` did not fit the check.", call=f"{name}{inspect.signature(answer)}")
    return f"{place} {plain_error(error)}"


def failed_cell(name: str) -> str | None:
    """The variable then still holds what an earlier run left in it."""
    if (error := cell_history.cell_that_set(name).error) is None:
        return None
    stopped = tr(
        "The cell that sets `{name}` stopped with an error. Correct it, and run it again.",
        name=name,
    )
    return f"{stopped} {plain_error(error)}"


def caret_for_power(name: str, answer: Any) -> str | None:
    tree = _tree(answer) if callable(answer) else cell_history.expression_for(name)
    has_caret = tree and any(isinstance(node, ast.BitXor) for node in ast.walk(tree))
    return tr(_POWER) if has_caret else None


def slip_in_body(name: str, answer: Any) -> str | None:
    """What the code shows, of a function whose result is known to be wrong."""
    if not isinstance(tree := _tree(answer), ast.FunctionDef):
        return None
    nodes = list(ast.walk(tree))
    in_loops = [line for n in nodes if isinstance(n, ast.For | ast.While) for line in n.body]
    if any(isinstance(line, ast.Return) for line in in_loops):
        return tr("`return` is inside the loop, so it ends the first turn. Move it to the left.")
    used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
    if unused := [each.arg for each in tree.args.args if each.arg not in used]:
        return tr(
            "`{name}` is given {arguments}, which it never uses. What does the result depend on?",
            name=name,
            arguments=as_code(unused),
        )
    if "round" in used:
        return tr("Do not round inside `{name}`. Round only when you print.", name=name)
    return None


def unreturned(name: str, answer: Any, exercise: str) -> str | None:
    """The student has written a body, but left the dots of the last line."""
    tree = _tree(answer)
    if not isinstance(tree, ast.FunctionDef) or ast.unparse(tree.body[-1]) != "return ...":
        return None
    lines = [line.strip() for line in ast.unparse(tree).splitlines()[1:-1]]
    if not (written := [line for line in lines if not line.startswith('"""')]):
        return None
    starter = ast.unparse(ast.parse(starter_code(exercise)))
    if not starter or set(written) <= set(map(str.strip, starter.splitlines())):
        return None
    return tr("`{name}` still ends in `return ...`. Put your result after `return`.", name=name)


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
                return tr(
                    "The result is right, but `{function}` also changes the `{name}` that it was "
                    "given, and whoever called it still needs that. Work on `{name}.copy()`.",
                    function=part.name,
                    name=name,
                )
    return None


def borrowed_variables(name: str, answer: Any) -> str | None:
    """The function reads the notebook's numbers, arrays or tables."""
    if not inspect.isfunction(answer):
        return None
    read = sorted(set(_globals_read(answer.__code__)))
    borrowed = [each for each in read if isinstance(answer.__globals__.get(each), _DATA | Number)]
    if not borrowed:
        return None
    return tr(
        "`{name}` reads {variables} from the cells above. It must work on any data, "
        "so use only its own arguments and what you calculate from them.",
        name=name,
        variables=as_code(borrowed),
    )


def functions_called(answer: Any) -> dict[str, Any]:
    """The notebook's other functions that this one calls, itself or through them."""
    called: dict[str, Any] = {}
    callers = [answer] if inspect.isfunction(answer) else []
    for caller in callers:
        for name in _globals_read(caller.__code__):
            other = answer.__globals__.get(name)
            if inspect.isfunction(other) and other not in callers:
                called[name] = other
                callers += [other] if other.__globals__ is answer.__globals__ else []
    return called


def copied_example(part: Value, answer: Any, answer_names: set[str]) -> str | None:
    """The answer is a result of the cells above, perhaps rounded, and not of the exercise."""
    if not is_numbers(answer) or not _is_distinctive(given := np.asarray(answer, dtype=float)):
        return None
    decimals = next((d for d in range(10) if np.array_equal(given.round(d), given)), 12)
    for name, value in reversed(cell_history.notebook_variables().items()):
        if name in answer_names or not isinstance(value, _DATA | Number) or not is_numbers(value):
            continue
        known = np.asarray(value, dtype=float).round(decimals)
        is_among = not given.ndim and known.size <= 12 and decimals > 2 and given in known
        if is_among or np.array_equal(known, given.round(decimals)):
            return tr(
                "`{name}` repeats `{variable}` from the cells above. "
                "Work it out with the numbers of this exercise.",
                name=part.name,
                variable=name,
            )
    return None


def _is_distinctive(numbers: np.ndarray) -> bool:
    """Three significant digits in all are seldom equal by chance."""
    digits = (f"{abs(value):e}".partition("e")[0].rstrip("0.") for value in numbers.flat)
    return sum(len(each.replace(".", "")) for each in digits) >= 3


def _globals_read(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL":
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from _globals_read(step.argval)


def _comma_behind(error: BaseException | None) -> str | None:
    """As in 0,03 or [1,5; 2,5]. An open bracket is its own fault, whatever else the line holds."""
    if not isinstance(error, SyntaxError) or not (line := error.text or ""):
        return None
    return decimal_comma(line) if re.search(r"\d,0\d|\d *;", line) else None


def _explain_comma(result: Any) -> None:
    """Such a cell sets no variable, so its check would only raise a NameError."""
    if comma := _comma_behind(result.error_before_exec):
        display(Feedback(tr("Python stopped with an error."), comma))


def _tree(function: Any) -> ast.AST | None:
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, TypeError, SyntaxError):  # Its source is unknown, or part of a longer line.
        return None


if shell := get_ipython():
    shell.events.register("post_run_cell", _explain_comma)
