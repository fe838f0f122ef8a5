"""Sentences made from results. Each must be true whatever the results are.

Two errors tie when they agree in every digit that the report shows.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from helpers.numerics.messages import counted, listed
from helpers.report.page import number

FEW_TEST_ROWS = 20
OPTIMISTIC = (
    "The test rows themselves made this choice, so its error is optimistic: "
    "expect a higher one on new rows."
)


def compared(value: float, other: float) -> str:
    if number(value) == number(other):
        return "the same as"
    return "lower than" if value < other else "higher than"


def against_baseline(errors: pd.Series, baseline: float) -> str:
    sides = [compared(error, baseline) for error in errors]
    return (
        f"Against the baseline's {number(baseline)}, the test error is lower for "
        f"{sides.count('lower than')} of the {counted(len(sides), 'network')}, the same for "
        f"{sides.count('the same as')} and higher for {sides.count('higher than')}."
    )


def lowest(what: str, errors: pd.Series) -> str:
    """`errors` is labelled by the name of each setting."""
    least = number(errors.min())
    winners = [str(name) for name, error in errors.items() if number(error) == least]
    if len(winners) == 1:
        return f"The lowest {what} is {least}, for {winners[0]}."
    shared = "all the settings" if len(winners) == len(errors) else "; ".join(winners)
    return f"The lowest {what} is {least}, a tie between {shared}."


def late_rise(least: pd.Series, last: pd.Series) -> str:
    """Both are test errors, labelled by size."""
    risen = [str(size) for size in last.index if compared(last[size], least[size]) == "higher than"]
    if not risen:
        return "No network ends with a test error above its lowest."
    return (
        f"The test error ends above its lowest point for {len(risen)} of the "
        f"{counted(len(last), 'size')} ({', '.join(risen)})."
    )


def seed_spread(low: pd.Series, high: pd.Series, measure: str) -> str:
    """Each setting's best and worst test error over the seeds."""
    widest = (high - low).idxmax()
    if number(low[widest]) == number(high[widest]):
        return f"At each setting, every seed gives the same test {measure}."
    return (
        f"At {widest}, the seed alone moves the test {measure} from {number(low[widest])} to "
        f"{number(high[widest])}. No setting has a wider range."
    )


def verdict(network: float, baseline: float, measure: str) -> str:
    side = compared(network, baseline)
    outcome = {
        "lower than": "the tuned ensemble does better",
        "higher than": "the baseline does better",
        "the same as": "they tie",
    }[side]
    return (
        f"The tuned ensemble's test {measure} is {number(network)}, which is {side} the "
        f"baseline's {number(baseline)}. On these test rows, {outcome}."
    )


def certainty(gains: Sequence[float] | pd.Series, unit: str) -> str:
    """`gains` is the baseline's error minus the ensemble's, for each test row or group."""
    values = np.asarray(gains, dtype=float)
    if len(values) < FEW_TEST_ROWS:
        return f"With only {counted(len(values), f'test {unit}')}, another split could change this."
    if abs(values.mean()) <= 2 * values.std(ddof=1) / np.sqrt(len(values)):
        return "Any gap is within two standard errors, so it may be the luck of the split."
    return "The gap is more than two standard errors, so it is less likely to be luck."


def against_guess(network: float, baseline: float, guess: float, rule: str) -> str:
    beaten = sum(compared(error, guess) == "lower than" for error in (network, baseline))
    winner = "Only the tuned ensemble" if network < baseline else "Only the baseline"
    who = ["Neither model beats", f"{winner} beats", "Both models beat"][beaten]
    return f"{who} the {number(guess)} of always predicting {rule}."


def leading_input(importance: pd.Series, measure: str) -> str:
    if importance.max() <= 0:
        return f"Shuffling an input does not raise the test {measure}, whichever it is."
    top = number(importance.max())
    leaders = [name for name, rise in importance.items() if number(rise) == top]
    tie = " (a tie)" if len(leaders) > 1 else ""
    return f"The test {measure} rises most, by {top}, on shuffling {listed(leaders)}{tie}."


def idle_inputs(importance: pd.Series) -> str:
    idle = importance.index[importance <= 0]
    return f"It does not rise for {listed(idle)}." if 0 < len(idle) < len(importance) else ""


def undefined(scores: dict[str, pd.Series]) -> str:
    """Why some metrics have no value. `scores` holds each model's metrics."""
    models_of: dict[tuple[str, str], list[str]] = {}
    for model, metrics in scores.items():
        for case in metrics.attrs["undefined"].items():
            models_of.setdefault(case, []).append(model)
    return " ".join(
        f"{metric} is undefined ({', '.join(models)}): {reason}."
        for (metric, reason), models in models_of.items()
    )
