"""Lesson 06: shape a curve by adding up three hidden units."""

import numpy as np
from matplotlib.figure import Figure

from helpers.arrays import Array
from helpers.explorers.engine import Button, Choice, Draw, Explorer, Slider, moving
from helpers.models.training import Scaling
from helpers.numerics.architecture import Architecture, flatten
from helpers.plots.style import DATA, GREEN, NETWORK, ORANGE, SKY
from helpers.text import formatted, tr, tr_later

_UNIT_LOOKS = {1: (GREEN, "-"), 2: (ORANGE, "--"), 3: (SKY, "-.")}
_NET = Architecture(inputs=1, hidden=(3,))
# Each of a unit's sliders: its label, and its lowest value, highest value and step.
_KNOBS = {
    "centre": (tr_later("centre {unit}"), (0, 10, 0.2)),
    "steepness": (tr_later("steepness {unit}"), (0.5, 8, 0.5)),
    "height": (tr_later("height {unit}"), (-4, 4, 0.1)),
}

# For each target: the output's bias, and each unit's centre, steepness and height.
_SOLUTIONS = {
    "step": (-1.0, [(6.0, 3.0, 2.0), (5.0, 2.0, 0.0), (8.0, 2.0, 0.0)]),
    "hill": (0.0, [(3.0, 2.0, 2.0), (7.0, 2.0, -2.0), (8.0, 2.0, 0.0)]),
    "wave": (1.2, [(1.8, 1.5, -2.6), (5.0, 1.5, 2.8), (8.2, 1.5, -2.6)]),
}


def _solution(target: str) -> dict[str, float]:
    bias, units = _SOLUTIONS[target]
    return {"bias": bias} | {
        f"{knob}_{j}": value
        for j, unit in enumerate(units, start=1)
        for knob, value in zip(_KNOBS, unit, strict=True)
    }


def _weights(values: dict[str, float]) -> Array:
    centre, steepness, height = np.array(
        [[values[f"{knob}_{j}"] for j in _UNIT_LOOKS] for knob in _KNOBS]
    )
    return flatten([np.array([-steepness * centre, steepness]), np.c_[[values["bias"], *height]]])


def _shares_and_sum(x: Array, weights: Array) -> tuple[Array, Array]:
    """β_j h_j, with a column for each unit, and the prediction."""
    (hidden,), outputs = Scaling().values_at(_NET, weights, x[:, None])
    return hidden * _NET.layers(weights)[1][1:, 0], outputs[:, 0]


def _written(weights: Array) -> str:
    """The network as one formula."""
    alpha, beta = _NET.layers(weights)
    text = f"ŷ = {formatted(beta[0, 0], 'z.1f')}"
    for bias, slope, height in zip(*alpha, beta[1:, 0], strict=True):
        sign = "−" if height < 0 else "+"
        text += f" {sign} {abs(height):.1f} f({formatted(bias, 'zg')} + {slope:g} x)"
    return text


def explore_hidden_units(
    *,
    target: str = "hill",
    bias: float = 0.0,
    centre_1: float = 3.0,
    steepness_1: float = 2.0,
    height_1: float = 1.0,
    centre_2: float = 5.0,
    steepness_2: float = 2.0,
    height_2: float = 0.5,
    centre_3: float = 8.0,
    steepness_3: float = 2.0,
    height_3: float = -0.5,
) -> Explorer:
    """Move, stretch and add three sigmoids until their sum passes through the points."""
    x, fine = np.linspace(0, 10, 21), np.linspace(0, 10, 201)

    def scene(figure: Figure) -> Draw:
        left, right = figure.subplots(1, 2)
        left.set(
            xlim=(0, 10), ylim=(-4.2, 4.2), xlabel=tr("input x"), ylabel=tr("each unit's share, βh")
        )
        right.set(xlim=(0, 10), ylim=(-3, 3), xlabel=tr("input x"), ylabel=tr("their sum plus β₀"))
        units = [
            moving(left.plot([], [], dashes, color=colour, label=tr("unit {unit}", unit=j)))[0]
            for j, (colour, dashes) in _UNIT_LOOKS.items()
        ]
        points = moving(right.scatter([], [], color=DATA, s=22, label=tr("target y")))
        (curve,) = moving(right.plot([], [], color=NETWORK, label=tr("network ŷ")))
        figure.legend(loc="outside upper center", ncols=5)

        def draw(target: str, **values: float) -> str:
            y = _shares_and_sum(x, _weights(_solution(target)))[1]
            if target == "wave":  # It is no sum of sigmoids, so three can only come close to it.
                y = np.cos(0.3 * np.pi * x)
            points.set_offsets(np.column_stack([x, y]))
            weights = _weights(values)
            shares, predicted = _shares_and_sum(fine, weights)
            for line, share in zip(units, shares.T, strict=True):
                line.set_data(fine, share)
            curve.set_data(fine, predicted)
            return f"{_written(weights)}\n" + tr(
                "Sum of squared errors at the {count} points: E = {loss:.2f}",
                count=len(x),
                loss=Scaling().objective(_NET, x[:, None], y).loss(weights),
            )

        return draw

    def unit(j: int, *presets: float) -> list[Slider]:
        return [
            Slider(f"{knob}_{j}", preset, *steps, label=tr(label, unit=j))
            for preset, (knob, (label, steps)) in zip(presets, _KNOBS.items(), strict=True)
        ]

    targets = {tr("step"): "step", tr("hill"): "hill", tr("wave"): "wave"}
    # About four controls fit in a row, so this order gives each unit a row of its own.
    controls = [
        *unit(1, centre_1, steepness_1, height_1),
        Choice("target", target, targets, label=tr("target")),
        *unit(2, centre_2, steepness_2, height_2),
        Slider("bias", bias, -2, 2, 0.1, label=tr("bias β₀")),
        *unit(3, centre_3, steepness_3, height_3),
        Button("solution", _solution, tr("A solution")),
    ]
    return Explorer(tr("a curve made of three hidden units"), scene, controls, size=(9.0, 3.2))
