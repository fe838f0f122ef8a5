"""The network: a small map for each unit, joined by a line for each weight."""

from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.patches import Polygon

from helpers.arrays import Array
from helpers.explorers.engine import moving
from helpers.plots import style
from helpers.plots.labelling import short_labels
from helpers.text import tr, tr_plural

from . import colours
from .arrangement import (
    FAINT,
    HEADING,
    HEADINGS_AT,
    HEIGHT,
    MAP,
    NETWORK,
    SMALL,
    WIDTH,
    Box,
    add_panel,
)
from .live_training import LiveTraining, Problem

MOST_LAYERS, MOST_UNITS = 4, 8
LARGEST_TILE, GAP = 48, 5
STRONG_WEIGHT = 3.0  # Its line is as wide as a line gets.


class NetworkPanel:
    """It holds the largest network's parts and shows those in use: a rebuild would lag a drag."""

    def __init__(self, figure: Figure, problem: Problem, grid: Array) -> None:
        self.problem = problem
        self.axes = axes = add_panel(figure, Box(0, 0, WIDTH, HEIGHT))
        axes.set_axis_off()
        self.hidden: tuple[int, ...] | None = None
        inputs, outputs = _tiles([2, problem.outputs])

        values = problem.scaling.inputs.apply(grid) / colours.FULL_COLOUR_AT
        labels = short_labels(problem.input_names, 12)
        for i, (box, label) in enumerate(zip(inputs, labels, strict=True)):
            moving(self._picture(box)).set_data(colours.signed(values[..., i]))
            axes.text(_middle(box), box.bottom - 5, label, ha="center", va="top", size=SMALL)
        self.unit_pictures = [
            moving([self._picture(inputs[0], f"layer {n + 1}") for _ in range(MOST_UNITS)])
            for n in range(MOST_LAYERS)
        ]
        self.output_pictures = moving([self._picture(box, "outputs") for box in outputs])
        self.frames = PolyCollection([], facecolor="none", edgecolor=style.INK, linewidth=1.6)
        self.frames.set_joinstyle("miter")
        self.lines = LineCollection([], alpha=0.85, gid="weights")
        axes.add_collection(moving(self.frames))
        axes.add_collection(moving(self.lines))

        axes.text(_middle(inputs[0]), HEADINGS_AT, tr("Input layer"), **HEADING)
        heading = tr_plural("Output", "Outputs", len(outputs))
        axes.text(_middle(outputs[0]), HEADINGS_AT, heading, **HEADING)
        self.headings = moving(
            [
                axes.text(0, HEADINGS_AT, tr("Layer {n}", n=n + 1), **HEADING)
                for n in range(MOST_LAYERS)
            ]
        )
        self._add_beam(outputs[0], outputs[-1])
        self._add_key()
        axes.set(xlim=(0, WIDTH), ylim=(0, HEIGHT))

    def update(self, run: LiveTraining, hidden: list[Array], outputs: Array) -> None:
        """`hidden` and `outputs` are the units' values over the grid."""
        if self.hidden != run.net.hidden:
            self._arrange(run.net.hidden)
        for pictures, values in zip(self.unit_pictures, hidden, strict=False):
            for j in range(values.shape[-1]):
                pictures[j].set_data(colours.signed(values[::2, ::2, j]))
        outputs = outputs[::2, ::2]
        for k, picture in enumerate(self.output_pictures):
            picture.set_data(
                colours.tint(self.problem, k, outputs[..., k])
                if run.net.output == "softmax"
                else colours.output_colours(self.problem, outputs, strength=1)
            )
        weights = np.concatenate([layer[1:].ravel() for layer in run.net.layers(run.weights)])
        strength = np.minimum(abs(weights) / STRONG_WEIGHT, 1)
        shades = colours.signed(np.sign(weights) * (0.1 + 2 * strength))  # Never quite white.
        self.lines.update({"color": shades, "linewidth": 0.4 + 2.2 * strength})

    def _arrange(self, hidden: tuple[int, ...]) -> None:
        self.hidden = hidden
        tiles = _tiles([2, *hidden, len(self.output_pictures)])
        columns = tiles[1:-1] + [[]] * (MOST_LAYERS - len(hidden))
        for column, heading, pictures in zip(
            columns, self.headings, self.unit_pictures, strict=True
        ):
            heading.set(visible=bool(column), x=_middle(column[0]) if column else 0)
            for picture, box in zip(pictures, column, strict=False):
                picture.set(visible=True, extent=box.extent)
            for picture in pictures[len(column) :]:
                picture.set_visible(False)
        self.frames.set_verts([box.corners for column in tiles for box in column])
        self.lines.set_segments(_curves(tiles))

    def _picture(self, box: Box, gid: str | None = None) -> AxesImage:
        look: dict[str, Any] = {"origin": "lower", "aspect": "auto", "interpolation": "bilinear"}
        return self.axes.imshow([[0]], extent=box.extent, zorder=3, gid=gid, **look)

    def _add_beam(self, first: Box, last: Box) -> None:
        """The large map is the output, enlarged."""
        corners = [
            (first.right, first.top),
            (MAP.left, MAP.top),
            MAP[:2],
            (last.right, last.bottom),
        ]
        self.axes.add_patch(Polygon(corners, color="#EEF1F4", linewidth=0, zorder=0))

    def _add_key(self) -> None:
        left, right, bottom = 14, 86, NETWORK.bottom + 16
        ramp = colours.signed(np.linspace(-1, 1, 64)[None])
        self.axes.imshow(ramp, extent=(left, right, bottom, bottom + 7), aspect="auto")
        for x, sign in zip(np.linspace(left + 4, right - 4, 3), "−0+", strict=True):
            self.axes.text(x, bottom - 3, sign, ha="center", va="top", size=SMALL, color=FAINT)
        self.axes.text(
            (left + right) / 2, bottom + 12, tr("value, weight"), ha="center", size=8, color=FAINT
        )


def _middle(box: Box) -> float:
    return box.left + box.width / 2


def _tiles(counts: list[int]) -> list[list[Box]]:
    """A column of squares for each layer, from the top down, on whole pixels."""
    centres = np.linspace(NETWORK.left, NETWORK.right - LARGEST_TILE / 2, len(counts))
    columns = []
    for layer, (count, x) in enumerate(zip(counts, centres, strict=True)):
        gap = GAP if layer else 44  # The inputs have their names under them.
        side = min(LARGEST_TILE, (NETWORK.height + gap) // count - gap)
        pitch = side + gap if not layer else min(side + 16, (NETWORK.height + gap) // count)
        top = NETWORK.top - (NETWORK.height - pitch * (count - 1) - side) // 2 + 20 * (not layer)
        left = round(x - side / 2)
        columns.append([Box(left, top - side - pitch * n, side, side) for n in range(count)])
    return columns


def _curves(tiles: list[list[Box]]) -> list[Array]:
    """An S-shaped line for each weight: layer by layer, and in each layer source by source."""
    t = np.linspace(0, 1, 14)
    ease = t * t * (3 - 2 * t)
    curves = []
    for sources, units in pairwise(tiles):
        for i, source in enumerate(sources):
            for unit in units:
                start = source.top - source.height / 2
                # Each weight arrives at its own height, so that it can be told from the others.
                end = unit.top - unit.height * (0.25 + 0.5 * (i + 0.5) / len(sources))
                x = source.right + 1 + t * (unit.left - source.right - 2)
                curves.append(np.column_stack([x, start + ease * (end - start)]))
    return curves
