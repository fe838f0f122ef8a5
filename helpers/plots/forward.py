"""Small networks with every weight written on its edge, as a number or as a symbol."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers.numerics.architecture import Architecture, flatten
from helpers.plots.diagram import plot_network, symbol_labels

_LAYERS = ("input layer", "hidden layer", "output layer")


def plot_numbered_network(
    ax: Axes, alpha0: ArrayLike, alpha: ArrayLike, beta0: float, beta: ArrayLike
) -> Axes:
    """A network with one hidden layer. `alpha` has a row for each input."""
    inputs, size = np.shape(alpha)
    net = Architecture(inputs, (size,))
    weights = flatten([np.vstack([alpha0, alpha]), np.append(beta0, beta)])
    return plot_network(
        ax, net, weights, node_labels=symbol_labels(net), layer_names=_LAYERS, edge_labels=weights
    )


def plot_lettered_network(ax: Axes, inputs: int, size: int) -> Axes:
    """A network with one hidden layer, and the symbols of equation 2.2 on its edges."""
    net = Architecture(inputs, (size,))
    symbols = [rf"$\alpha_{{{i}{j}}}$" for j in range(1, size + 1) for i in range(inputs + 1)]
    symbols += [rf"$\beta_{{{j}}}$" for j in range(size + 1)]
    return plot_network(
        ax, net, node_labels=symbol_labels(net), layer_names=_LAYERS, edge_labels=symbols
    )


def plot_neuron(ax: Axes, input_names: Sequence[str], weights: ArrayLike, bias: float) -> Axes:
    """One neuron, with its inputs named."""
    net = Architecture(len(input_names), (), skip=True)
    flat = np.append(bias, weights)
    return plot_network(
        ax, net, flat, input_names=input_names, node_labels=symbol_labels(net), edge_labels=flat
    )
