"""The network: a small map for each unit, joined by a line for each weight."""

from itertools import pairwise

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.patches import Polygon, Rectangle

from helpers.explorers.engine import moving
from helpers.explorers.playground import colours
from helpers.explorers.playground.layout import (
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
from helpers.numerics.architecture import Array
from helpers.numerics.live_training import LiveTraining, Problem
from helpers.plots import style
from helpers.plots.labelling import fitted

LARGEST_TILE, GAP = 48, 5
STRONG_WEIGHT = 3.0  # Its line is as wide as a line gets.


class NetworkPanel:
    def __init__(
        self, figure: Figure, problem: Problem, hidden: tuple[int, ...], grid: Array
    ) -> None:
        self.problem = problem
        self.axes = axes = add_panel(figure, Box(0, 0, WIDTH, HEIGHT))
        axes.set_axis_off()
        outputs = problem.targets.shape[1]
        inputs, *self.columns = tiles = _tiles([2, *hidden, outputs])

        values = problem.input_scale.apply(grid) / colours.FULL_COLOUR_AT
        for i, (box, name) in enumerate(zip(inputs, problem.input_names, strict=True)):
            self._picture(box).set_data(colours.signed(values[..., i]))
            label = fitted(name, 12)
            axes.text(_middle(box), box.bottom - 5, label, ha="center", va="top", size=SMALL)
        self.pictures = [[moving(self._picture(box)) for box in column] for column in self.columns]
        for layer, pictures in enumerate(self.pictures, start=1):
            for picture in pictures:
                picture.set_gid(f"layer {layer}" if layer <= len(hidden) else "outputs")

        self.lines = LineCollection(_curves(tiles), alpha=0.85, gid="weights")
        axes.add_collection(moving(self.lines))
        names = ["Inputs", *(f"Layer {n + 1}" for n in range(len(hidden)))]
        for column, name in zip(tiles, [*names, "Output" + "s" * (outputs > 1)], strict=True):
            axes.text(_middle(column[0]), HEADINGS_AT, name, **HEADING)
        self._add_beam()
        self._add_key()
        axes.set(xlim=(0, WIDTH), ylim=(0, HEIGHT))

    def update(self, run: LiveTraining, hidden: list[Array], outputs: Array) -> None:
        """`hidden` and `outputs` are the units' values over the grid."""
        for column, values in zip(self.pictures[:-1], hidden, strict=True):
            for j, picture in enumerate(column):
                picture.set_data(colours.signed(values[::2, ::2, j]))
        outputs = outputs[::2, ::2]
        for k, picture in enumerate(self.pictures[-1]):
            picture.set_data(
                colours.tint(self.problem, k, outputs[..., k])
                if run.net.output == "softmax"
                else colours.output_colours(self.problem, outputs, strength=1)
            )
        weights = np.concatenate([layer[1:].ravel() for layer in run.net.layers(run.weights)])
        strength = np.minimum(abs(weights) / STRONG_WEIGHT, 1)
        shades = colours.signed(np.sign(weights) * (0.1 + 2 * strength))  # Never quite white.
        self.lines.update({"color": shades, "linewidth": 0.4 + 2.2 * strength})

    def _picture(self, box: Box) -> AxesImage:
        frame = Rectangle(box[:2], box.width, box.height, fill=False, color=style.INK, lw=1.6)
        self.axes.add_patch(frame)
        extent = (box.left, box.right, box.bottom, box.top)
        return self.axes.imshow(
            [[0]], extent=extent, origin="lower", aspect="auto", interpolation="bilinear", zorder=3
        )

    def _add_beam(self) -> None:
        """The large map is the output, enlarged."""
        first, last = self.columns[-1][0], self.columns[-1][-1]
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
            (left + right) / 2, bottom + 12, "value, weight", ha="center", size=8, color=FAINT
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
