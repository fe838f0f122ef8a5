"""One look for the whole course. The colours are Okabe and Ito's colour-blind-safe set."""

from typing import Any

from cycler import cycler
from matplotlib.colors import LinearSegmentedColormap

BLUE, ORANGE, GREEN, PURPLE = "#0072B2", "#E69F00", "#009E73", "#CC79A7"
VERMILION, SKY, INK, GREY = "#D55E00", "#56B4E9", "#222222", "#8C8C8C"

TRAIN, TEST, VALIDATION = BLUE, VERMILION, GREEN
DATA = BLUE  # Points, where there is no split.
LINE = INK  # The straight line; dotted where it is a baseline.
NETWORK = PURPLE  # A network's prediction.
ERROR = VERMILION  # Residuals and their squares.

# Classes differ in shape too, for print and for readers who see no colour.
CLASS_COLOURS = (GREEN, PURPLE, ORANGE, SKY, BLUE, VERMILION, GREY, INK)
CLASS_MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
SPECIES_COLOURS = dict(zip(("setosa", "versicolor", "virginica"), CLASS_COLOURS, strict=False))
SPECIES_MARKERS = dict(zip(SPECIES_COLOURS, CLASS_MARKERS, strict=False))

# Signed quantities: weights, importances, a unit's output.
POSITIVE, NEGATIVE = BLUE, ORANGE
SIGNED = LinearSegmentedColormap.from_list("signed", [NEGATIVE, "white", POSITIVE])

STYLE: dict[Any, Any] = {
    "figure.figsize": (7.0, 4.0),
    "figure.dpi": 100,
    "figure.constrained_layout.use": True,
    # An opaque background keeps the labels readable in JupyterLab's dark theme.
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "font.size": 12,
    "axes.titlesize": 12,
    "legend.fontsize": 11,
    "legend.frameon": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#E8E8E8",
    "lines.linewidth": 2.0,
    "axes.prop_cycle": cycler(color=[BLUE, VERMILION, GREEN, PURPLE, ORANGE, SKY, GREY]),
}


def plain(text: object) -> str:
    """A label from a user's data, kept from being read as a formula."""
    return str(text).replace("$", r"\$")
