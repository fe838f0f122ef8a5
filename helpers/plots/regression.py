"""Points, a line through them, and how far it misses."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from helpers.plots.style import DATA, ERROR, LINE


def plot_points(ax: Axes, x: ArrayLike, y: ArrayLike) -> Axes:
    ax.scatter(x, y, color=DATA, zorder=3, label="data")
    ax.set(xlabel="x", ylabel="y")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    return ax


def plot_line_fit(ax: Axes, x: ArrayLike, y: ArrayLike, predicted: ArrayLike) -> Axes:
    """The points, the line through their predictions, and each residual as a vertical bar."""
    plot_points(ax, x, y)
    order = np.argsort(x)
    ax.plot(np.asarray(x)[order], np.asarray(predicted)[order], color=LINE, label="line")
    ax.vlines(x, predicted, y, color=ERROR, label="residuals")
    ax.legend()
    return ax


def plot_extrapolation(
    ax: Axes, x: ArrayLike, y: ArrayLike, slope: float, intercept: float, far_x: float
) -> Axes:
    """The line, solid among the data and dashed on its way to a prediction beyond them."""
    plot_points(ax, x, y)
    stops = np.array([np.min(x), np.max(x), far_x])
    heights = intercept + slope * stops
    ax.axvspan(stops[0], stops[1], color=DATA, alpha=0.08, label="where we have data")
    ax.plot(stops[:2], heights[:2], color=LINE)
    ax.plot(stops[1:], heights[1:], "--", color=LINE, label="extrapolation")
    ax.plot(far_x, heights[2], "D", color=ERROR, label=f"prediction at x = {far_x:g}")
    ax.legend(loc="lower right")
    return ax
