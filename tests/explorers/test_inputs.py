import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from helpers import load_iris, split_train_test
from helpers.explorers import explore_inputs
from tests.explorers.drawn import drawn

SWITCHES = {
    "sepal_length": ["Sepal.Length"],
    "sepal_width": ["Sepal.Width"],
    "petal_length": ["Petal.Length"],
    "species": ["Speciesversicolor", "Speciesvirginica"],
}


@pytest.fixture(scope="module")
def explorer():
    explorer = explore_inputs()
    yield explorer
    explorer.close()


@pytest.mark.parametrize(
    "on", [[], ["sepal_width"], ["species"], ["sepal_length", "petal_length"], list(SWITCHES)]
)
def test_it_draws_the_least_squares_fit_of_the_chosen_inputs(explorer, on):
    table = pd.get_dummies(load_iris(), prefix_sep="", dtype=float).assign(ones=1.0)
    train, test = split_train_test(table, seed=918)
    columns = ["ones", *(column for switch in on for column in SWITCHES[switch])]
    coefficients = pd.Series(np.linalg.lstsq(train[columns], train["Petal.Width"])[0], columns)

    explorer.set(**{switch: switch in on for switch in SWITCHES})

    for side, rows in [("training", train), ("test", test)]:
        actual, predicted = rows["Petal.Width"], rows[columns] @ coefficients
        assert_allclose(drawn(explorer, f"{side} rows"), np.column_stack([actual, predicted]))
        assert f"E per {side} row: {np.mean((actual - predicted) ** 2):.4f}" in explorer.status
        low, high = explorer.figure.axes[0].get_ylim()
        assert predicted.between(low, high).all()
    for column in sum(SWITCHES.values(), []):
        assert_allclose(drawn(explorer, column)[0], coefficients.get(column, 0))
