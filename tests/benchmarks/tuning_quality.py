"""Test error of tune_network, at its defaults, against the line's over many splits.

Run: python -m tests.benchmarks.tuning_quality
The defaults were chosen on seeds from 101 up, so seeds 1 to 20 are a fair test of them.
"""

import argparse
from typing import NamedTuple

import numpy as np
import pandas as pd

from helpers import (
    fit_linear,
    load_concrete,
    load_iris,
    regression_metrics,
    split_train_test,
    tune_network,
)


class Case(NamedTuple):
    data: pd.DataFrame
    response: str
    groups: list[str] | None
    target: float  # The most that the network's mean test MSE may be, in units of the line's.


CONCRETE = load_concrete()
INGREDIENTS = list(CONCRETE.columns.drop(["age", "compressive_strength"]))
CASES = {
    "concrete by row": Case(CONCRETE, "compressive_strength", None, 0.25),
    "concrete by mixture": Case(CONCRETE, "compressive_strength", INGREDIENTS, 0.35),
    "iris": Case(load_iris(), "Petal.Width", None, 1.05),
}


def measure(names=tuple(CASES), seeds=range(1, 21)):
    """A row for each case. Each seed makes one 80/20 split, with its folds and starts."""
    rows = []
    for name in names:
        line, network = np.array([_test_errors(CASES[name], seed) for seed in seeds]).T
        rows.append(
            {
                "case": name,
                "splits": len(line),
                "line_mse": line.mean(),
                "network_mse": network.mean(),
                "ratio": network.mean() / line.mean(),
                "target": CASES[name].target,
                "network_wins": int(np.sum(network < line)),
            }
        )
    return rows


def _test_errors(case, seed):
    formula = f"{case.response} ~ ."
    train, test = split_train_test(case.data, seed=seed, groups=case.groups)
    tuned = tune_network(formula, train, seed=seed, groups=case.groups, progress=False)
    return [
        regression_metrics(test[case.response], model.predict(test))["MSE"]
        for model in (fit_linear(formula, train), tuned)
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--splits", type=int, default=20)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.splits)
    print(pd.DataFrame(measure(seeds=seeds)).round(4).to_string(index=False))
