"""One split of each case. The targets, which are means over 20 splits, are the benchmark's."""

import pytest

from tests.benchmarks.tuning_quality import measure


# A single split scatters about the mean, so these bounds are wider than the targets.
@pytest.mark.parametrize(
    ("case", "most"), [("concrete by row", 0.3), ("concrete by mixture", 0.45), ("iris", 1.2)]
)
def test_the_defaults_hold_their_own_against_the_line(case, most):
    (row,) = measure([case], seeds=[1])
    assert row["ratio"] < most
