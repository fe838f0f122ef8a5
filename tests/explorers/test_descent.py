import numpy as np
from numpy.testing import assert_allclose

from helpers.explorers import explore_descent
from tests.explorers.drawn import drawn


def test_the_first_step_is_the_one_that_the_lesson_takes_by_hand():
    explorer = explore_descent(learning_rate=0.001, iterations=1)
    assert_allclose(drawn(explorer, "path"), [[1, 5], [1.312, 5.024]])
    assert_allclose(drawn(explorer, "starting line"), [[0, 5], [11, 16]])
    assert_allclose(drawn(explorer, "line now"), [[0, 5.024], [11, 5.024 + 11 * 1.312]])
    x, y = drawn(explorer, "data").T
    assert f"E = {np.sum((y - 5.024 - 1.312 * x) ** 2):.2f}." in explorer.status


def test_a_slightly_larger_rate_turns_arrival_into_divergence():
    explorer = explore_descent(learning_rate=0.0024, iterations=1000)
    assert_allclose(drawn(explorer, "now"), [[23 / 11, 0.2]], atol=0.001)
    assert "Diverging" not in explorer.status
    explorer.set(learning_rate=0.0026)
    assert "Diverging" in explorer.status and "so we stopped" in explorer.status
    explorer.set(iterations=20)
    assert "Diverging" in explorer.status and "Iteration 20" in explorer.status


def test_standardising_arrives_in_a_few_steps_and_bounces_for_ever_at_the_limit():
    explorer = explore_descent(standardize=True, learning_rate=0.05, iterations=3)
    assert "E = 23.42." in explorer.status
    assert_allclose(drawn(explorer, "now"), drawn(explorer, "best line"), atol=0.01)
    explorer.set(learning_rate=0.1, iterations=1000)
    assert_allclose(drawn(explorer, "path")[-2:, 1], [18.4, 5])
    assert "Diverging" not in explorer.status
