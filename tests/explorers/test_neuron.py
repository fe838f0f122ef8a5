import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit

from helpers.explorers import explore_neuron
from tests.explorers.drawn import drawn

FUNCTIONS = {"sigmoid": expit, "tanh": np.tanh, "relu": lambda z: z.clip(0), "linear": np.array}


@pytest.mark.parametrize("activation", FUNCTIONS)
def test_both_pictures_show_the_neuron(activation):
    f = FUNCTIONS[activation]
    explorer = explore_neuron(weight_1=3, weight_2=-1, bias=-0.5, activation=activation)
    z = np.array([-0.5, -1.5, 2.5, 1.5])
    assert_allclose(drawn(explorer, "sums off"), np.column_stack([z, f(z)])[:3])
    assert_allclose(drawn(explorer, "sums on"), [[1.5, f(z)[3]]])
    assert_allclose(drawn(explorer, "z = 0") @ [3, -1], 0.5)
    # The map runs from -0.5 to 1.5 each way, and its first row is the lowest x2.
    corners = drawn(explorer, "outputs")[[0, 0, -1], [0, -1, 0]]
    assert_allclose(corners, f(np.array([-1.5, 4.5, -3.5])))
    assert f"(1, 0) → {f(z)[2]:.2f}" in explorer.status
    assert "3 of 4" in explorer.status


def test_the_bias_alone_turns_and_into_or_but_not_into_xor():
    explorer = explore_neuron()
    assert "4 of 4" in explorer.status
    explorer.set(gate="OR")
    assert "2 of 4" in explorer.status
    explorer.set(bias=-1)
    assert "4 of 4" in explorer.status
    explorer.set(gate="XOR")
    assert "3 of 4" in explorer.status
    explorer.set(weight_1=0, weight_2=0, bias=0)
    assert "0 of 4" in explorer.status and not len(drawn(explorer, "z = 0"))
