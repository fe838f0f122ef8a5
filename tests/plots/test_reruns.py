import pandas as pd

from helpers.plots.reruns import plot_reruns
from tests.plots.drawing import legend_of, new_axes


def test_each_figure_stands_over_its_own_network():
    trials = pd.DataFrame({"10/250": [0.1, 0.2], "20/250": [0.3, 0.4]})
    quoted = {"text": pd.Series({"20/250": 0.6, "10/250": 0.5})}
    ax = plot_reruns(new_axes(), trials, quoted, 0.03)
    dots, marks, level = ax.lines
    assert {(round(x), y) for x, y in dots.get_xydata()} == {(0, 0.1), (0, 0.2), (1, 0.3), (1, 0.4)}
    assert [(round(x), y) for x, y in marks.get_xydata()] == [(0, 0.5), (1, 0.6)]
    assert list(level.get_ydata()) == [0.03, 0.03]
    assert legend_of(ax) == ["trials", "text", "linear regression"]
