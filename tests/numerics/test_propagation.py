import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.numerics.activations import ACTIVATIONS
from helpers.numerics.architecture import Architecture, flatten
from helpers.numerics.arithmetic import FAST, IN_ORDER
from helpers.numerics.outputs import OUTPUTS
from helpers.numerics.propagation import Objective, predict


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("activation", ACTIVATIONS)
@settings(derandomize=True, deadline=None, max_examples=20, database=None)
@given(
    hidden=st.lists(st.integers(1, 4), max_size=3).map(tuple),
    width=st.integers(1, 3),
    rows=st.integers(1, 6),
    skip=st.booleans(),
    decay=st.sampled_from([0.0, 0.3]),
    arithmetic=st.sampled_from([FAST, IN_ORDER]),
    seed=st.integers(0, 10_000),
)
def test_the_gradient_matches_finite_differences(
    activation, output, hidden, width, rows, skip, decay, arithmetic, seed
):
    random = np.random.default_rng(seed)
    net = Architecture(width, hidden, 3 if output == "softmax" else 1, skip, activation, output)
    targets = np.eye(3)[random.integers(3, size=rows), : net.outputs]
    objective = Objective(net, random.normal(size=(rows, width)), targets, decay, arithmetic)
    weights = random.uniform(-0.7, 0.7, net.weight_count)
    nudged = [
        (objective.loss(weights + nudge) - objective.loss(weights - nudge)) / 2e-6
        for nudge in 1e-6 * np.eye(len(weights))
    ]
    objective.loss(weights)
    np.testing.assert_allclose(objective.gradient(), nudged, rtol=1e-5, atol=1e-7)


def test_blocks_of_rows_add_up_to_the_whole():
    random = np.random.default_rng(1)
    net = Architecture(3, (4, 2), skip=True)
    inputs, targets = (
        random.normal(size=(2 * FAST.block_rows + 1, 3)),
        np.ones((2 * FAST.block_rows + 1, 1)),
    )
    weights = random.uniform(-1, 1, net.weight_count)
    blocks, whole = (Objective(net, inputs, targets, 0.1, way) for way in (FAST, IN_ORDER))
    assert blocks.loss(weights) == pytest.approx(whole.loss(weights))
    np.testing.assert_allclose(blocks.gradient(), whole.gradient())
    np.testing.assert_allclose(
        predict(net, weights, inputs), predict(net, weights, inputs, IN_ORDER)
    )


def test_layers_and_flatten_follow_rs_order():
    weights = np.arange(11.0)
    hidden, output = Architecture(2, (2,), skip=True).layers(weights)
    assert hidden.tolist() == [[0, 3], [1, 4], [2, 5]]
    assert output.ravel().tolist() == [6, 7, 8, 9, 10]
    assert flatten([hidden, output]).tolist() == weights.tolist()
