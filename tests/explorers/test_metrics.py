import numpy as np
import pytest
from numpy.testing import assert_allclose

from helpers import fit_linear, load_iris, split_train_test
from helpers.explorers import explore_metrics
from tests.explorers.drawn import artists, drawn


@pytest.fixture(scope="module")
def explorer():
    explorer = explore_metrics()
    yield explorer
    explorer.close()


@pytest.mark.parametrize(("flower", "error"), [(14, 5), (120, -4.25), (137, -5), (137, 0)])
def test_each_dot_is_its_metric_with_that_one_error(explorer, flower, error):
    train, test = split_train_test(load_iris(), seed=918)
    y = test["Petal.Width"]
    errors = y - fit_linear("Petal.Width ~ .", train).predict(test)
    errors[flower] = error
    expected = {
        "ME": errors.mean(),
        "MAE": errors.abs().mean(),
        "MSE": errors @ errors / 30,
        "RMSE": np.linalg.norm(errors) / 30**0.5,
        "MAPE": 100 * (errors / y).abs().mean(),
        "R2": 1 - errors @ errors / (29 * y.var()),
    }

    explorer.set(flower=flower, error=error)

    for metric, score in expected.items():
        assert_allclose(drawn(explorer, f"{metric} dot"), [[error, score]])
        across, heights = drawn(explorer, f"{metric} curve").T
        assert_allclose(np.interp(error, across, heights), score)
        low, high = artists(explorer, f"{metric} dot")[0].axes.get_ylim()
        assert low < heights.min() and heights.max() < high
    assert_allclose(drawn(explorer, "your flower")[1], [y[flower], y[flower] - error])
    assert_allclose(drawn(explorer, "other flowers")[:, 1], (y - errors).drop(flower))
    assert f"MSE {expected['MSE']:.3f} cm², MAPE {expected['MAPE']:.1f}%" in explorer.status
