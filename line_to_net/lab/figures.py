"""The figures that only lesson 15's report has."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from helpers.plots import style
from helpers.plots.labelling import short_label, short_labels
from helpers.text import tr


def plot_steps(ax: Axes, steps: Sequence[str]) -> Axes:
    """A flow chart, from the top down."""
    box = {"boxstyle": "round,pad=0.4", "facecolor": (style.BLUE, 0.1), "edgecolor": style.BLUE}
    boxes = [
        ax.text(0, place, style.plain(text), ha="center", va="center", size=11, bbox=box)
        for place, text in enumerate(steps)
    ]
    for above, below in pairwise(boxes):
        ends = {"patchA": above.get_bbox_patch(), "patchB": below.get_bbox_patch()}
        arrow = {"arrowstyle": "-|>", "color": style.INK, "shrinkA": 0, "shrinkB": 0, **ends}
        ax.annotate("", below.get_position(), above.get_position(), arrowprops=arrow, zorder=4)
    ax.set(xlim=(-1, 1), ylim=(len(steps) - 0.5, -0.5))
    ax.set_axis_off()
    return ax


def plot_distribution(ax: Axes, column: pd.Series) -> Axes:
    """A histogram of an amount, or a bar for each class."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        counts = column.value_counts(sort=False)
        ax.barh(range(len(counts)), counts, color=style.DATA)
        ax.set_yticks(range(len(counts)), short_labels(counts.index, 30))
        ax.set_xlabel(tr("Rows"))
        counting: Axis = ax.xaxis
    else:
        bins = np.histogram_bin_edges(column, 20)
        if not (column % 1).any():  # Or the bars would span one and two whole numbers by turns.
            width = np.ceil(bins[1] - bins[0])
            bins = np.arange(column.min() - 0.5, column.max() + width, width)
        ax.hist(column, bins=list(bins), color=style.DATA, edgecolor="white")
        ax.set(xlabel=short_label(column.name, 50), ylabel=tr("Rows"))
        counting = ax.yaxis
    counting.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    return ax
