import numpy as np
import pytest
from matplotlib.figure import Figure

from helpers.plots.gates import VIEW, plot_boundary, plot_gate


@pytest.mark.parametrize("weights", [(4, 4), (0, -2), (3, 0), (1, -4)])
def test_the_boundary_has_a_sum_of_zero_and_leaves_the_view_alone(weights):
    ax = plot_boundary(plot_gate(Figure().subplots(), [0, 0, 0, 1]), weights, -1.5)
    ends = ax.lines[0].get_xydata()
    assert np.allclose(ends @ weights, 1.5) and np.ptp(ends, axis=0).max() > 10
    assert ax.get_xlim() == ax.get_ylim() == VIEW
    assert ax.collections[0].get_offsets().tolist() == [[1, 1]]
