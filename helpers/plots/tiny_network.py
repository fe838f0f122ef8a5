"""Lesson 07's 2-2-1 network, with a number on every edge."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers.numerics.one_step import TINY, WEIGHT_NAMES
from helpers.plots.diagram import Diagram

_NODES = {"I1": "x₁", "I2": "x₂", "H1": "h₁", "H2": "h₂", "O1": "ŷ", "B1": "1", "B2": "1"}


def number(value: float) -> str:
    """Four decimals and five digits at most, with a true minus sign."""
    return f"{round(value, 4):z.5g}".replace("-", "−")


def equations(values: Iterable[float], prefix: str = "") -> list[str]:
    """An edge label for each weight, such as "β₁ = 0.8"."""
    pairs = zip(WEIGHT_NAMES, values, strict=True)
    return [f"{prefix}{name} = {number(value)}" for name, value in pairs]


def tiny_diagram(ax: Axes) -> Diagram:
    return Diagram(ax, TINY, node_labels=_NODES)


def plot_tiny_network(
    ax: Axes,
    values: ArrayLike,
    notes: Mapping[str, str],
    *,
    prefix: str = "",
    path: Iterable[str] = (),
) -> Axes:
    """Write nine weights (or gradients, with `prefix="∂E/∂"`) on the edges, and notes under nodes.

    `path` lights up a route through the nodes, such as `["I2", "H1", "O1"]`.
    """
    diagram, path = tiny_diagram(ax), list(path)
    diagram.set_weights(values)
    diagram.set_node_notes(notes)
    diagram.set_edge_labels(equations(np.asarray(values), prefix))
    diagram.highlight([diagram.links.index(link) for link in pairwise(path)], path)
    return ax
