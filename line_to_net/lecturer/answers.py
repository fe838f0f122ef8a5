"""The answers to "Your own numbers" in lessons 01, 07 and 10. They are the same on any machine."""

from typing import Any

import numpy as np

from helpers import fit_linear, load_iris, own_network, own_points, run_grid, split_train_test
from helpers.numerics.one_step import WEIGHT_NAMES, one_step

FORMULA = "Petal.Width ~ ."


def regression(seed: int) -> dict[str, Any]:
    points = own_points(seed)
    dx, dy = (points[name] - points[name].mean() for name in "xy")
    intercept, slope = fit_linear("y ~ x", points).coefficients
    table = points.assign(dx=dx, dy=dy, squares=dx**2, products=dx * dy)
    results = {
        "mean of x": points["x"].mean(),
        "mean of y": points["y"].mean(),
        "Sxx": table["squares"].sum(),
        "Sxy": table["products"].sum(),
        "slope α": slope,
        "intercept β": intercept,
        "ŷ at x = 15": intercept + slope * 15,
    }
    return {"rows": table.to_numpy().tolist(), "totals": table.sum().tolist(), "results": results}


def backpropagation(seed: int) -> dict[str, Any]:
    network = own_network(seed)
    step = one_step(network)
    names = ["z₁", "z₂", "h₁", "h₂", "ŷ", "E", "δ", "δ₁", "δ₂"]
    values = [*step.z, *step.h, step.predicted, step.loss, step.delta, *step.hidden_delta]
    results = dict(zip(names, values, strict=True))
    return {"given": network, "step": step, "names": WEIGHT_NAMES, "results": results}


def iris_study(seed: int) -> dict[str, Any]:
    train, test = split_train_test(load_iris(), train_fraction=0.8, seed=seed)
    line = fit_linear(FORMULA, train)
    errors = {
        "line": [np.mean((rows["Petal.Width"] - line.predict(rows)) ** 2) for rows in (train, test)]
    }
    grid = run_grid(FORMULA, train, test, [10, 20, 30], [10, 20], [seed], standardize=False)
    for fit in grid.to_dict("records"):
        errors[f"{fit['size']}/{fit['maxit']}"] = [fit["train_mse"], fit["test_mse"]]
    species = test["Species"].value_counts(sort=False).to_dict()
    return {"first_rows": test.index[:5].tolist(), "species": species, "errors": errors}
