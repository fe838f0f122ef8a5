"""The figures of a study: predictions, learning curves and the spread over seeds."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.ticker import AutoLocator, LogLocator, NullLocator
from numpy.typing import ArrayLike

from helpers.plots import style
from helpers.plots.classes import POINTS, check_same_rows, scatter_classes
from helpers.plots.labelling import BESIDE, add_legend, short_label
from helpers.tables.traps import require_columns
from helpers.text import tr, tr_later

_BOX_COLOURS = (style.SKY, style.ORANGE, style.GREEN, style.PURPLE, style.BLUE, style.VERMILION)
_OVER_LINES: dict[str, Any] = {"frameon": True, "edgecolor": "none", "framealpha": 0.85}


def plot_predictions(
    ax: Axes,
    actual: ArrayLike,
    predicted: ArrayLike,
    groups: Any = None,
    *,
    name: str | None = None,
    legend: bool = True,
) -> Axes:
    """Draw predicted values against actual ones. A perfect prediction lies on the dashed line.

    `groups`, such as `test["Species"]`, colours the points. `name`, such as "width (cm)",
    follows "Actual" and "Predicted" on the axes; by default it is the name of `actual`.

    For six models use `plt.subplots(2, 3, figsize=(10, 6.5), sharex=True, sharey=True)`,
    `legend=True` in one panel only, and `ax.label_outer()` in each.
    """
    check_same_rows(actual=actual, predicted=predicted)
    values = np.asarray(actual, dtype=float)
    if not np.isfinite(values).any():
        raise ValueError(tr("There are no actual values to draw."))
    if groups is None:
        ax.scatter(values, predicted, color=style.DATA, **POINTS)
    else:
        check_same_rows(actual=actual, groups=groups)
        scatter_classes(ax, actual, predicted, groups, legend=legend)
    low, high = np.nanmin(values), np.nanmax(values)
    ax.update_datalim([(high, high)])
    ax.axline((low, low), slope=1, color=style.GREY, linestyle="--", linewidth=1.3, zorder=0.9)
    name = name or getattr(actual, "name", None) or tr("value")
    ax.set_xlabel(short_label(tr("Actual {name}", name=name), 30))
    ax.set_ylabel(short_label(tr("Predicted {name}", name=name), 30))
    return ax


def plot_learning_curves(
    ax: Axes,
    curve: pd.DataFrame,
    baseline: float | None = None,
    marks: Iterable[float] = (),
    *,
    x: str = "maxit",
    train: str = "train_mse",
    test: str | None = "test_mse",
    validation: str | None = None,
    xlabel: str = tr_later("Iterations (maxit)"),
    ylabel: str = "MSE",
    baseline_label: str = tr_later("linear regression"),
    log: bool = True,
    legend: bool = True,
) -> Axes:
    """Draw one network's training and test error as training goes on.

    `x`, `train`, `test` and `validation` name columns of `curve`; None leaves a line out. For a
    classifier pass `train="train_error", test="test_error", ylabel="Error rate"`. `baseline`
    is a dotted level line, and `marks` are dashed upright lines, such as `(250, 500)`.

    The scale is logarithmic, and the label says so, unless `log=False` or an error is 0.
    For three sizes use `plt.subplots(1, 3, figsize=(11, 4), sharey=True)`.
    """
    parts = {
        tr("training"): (train, style.TRAIN),
        tr("validation"): (validation, style.VALIDATION),
        tr("test"): (test, style.TEST),
    }
    parts = {name: part for name, part in parts.items() if part[0] is not None}
    _check_columns(curve, [x, *(column for column, _ in parts.values())])
    if curve[x].duplicated().any():
        raise ValueError(
            tr(
                "Some rows have the same '{column}'. Draw one network at a time: "
                "choose the rows of one size and one seed.",
                column=x,
            )
        )
    curve = curve.sort_values(x)
    marker = "o" if len(curve) <= 12 else ""
    entries: dict[str, Artist] = {
        name: ax.plot(curve[x], curve[column], color=colour, marker=marker)[0]
        for name, (column, colour) in parts.items()
    }
    for mark in marks:
        ax.axvline(mark, color=style.GREY, linestyle="--", linewidth=1, zorder=1)
    entries |= _draw_baseline(ax, baseline, baseline_label)
    ax.set_xlabel(short_label(tr(xlabel), 40))
    _scale_errors(ax, ylabel, log)
    if legend:
        add_legend(ax, list(entries.values()), entries, **_OVER_LINES)
    return ax


def plot_seed_spread(
    ax: Axes,
    grid: pd.DataFrame,
    baseline: float | None = None,
    *,
    column: str = "test_mse",
    ylabel: str = tr_later("Test MSE"),
    baseline_label: str = tr_later("linear regression"),
    log: bool = True,
) -> Axes:
    """Draw a box for each size and maxit in `grid`, with a point for each seed.

    A box holds the middle half of the seeds, its bar is the median, and its whiskers reach the
    best and the worst seed. `baseline` and `log` are as in `plot_learning_curves`. For a
    classifier pass `column="test_error", ylabel="Test error rate"`. `figsize=(8, 4.5)` suits it.
    """
    _check_columns(grid, ["size", "maxit", column])
    sizes = sorted(set(grid["size"]), key=lambda size: tuple(np.atleast_1d(size)))
    maxits = sorted(set(grid["maxit"]))
    width = 0.8 / len(maxits)
    entries: dict[str, Artist] = {}
    for turn, (maxit, colour) in enumerate(zip(maxits, cycle(_BOX_COLOURS))):
        for size, runs in grid[grid["maxit"] == maxit].groupby("size", sort=False):
            errors = runs[column].dropna().to_numpy()
            place = sizes.index(size) - 0.4 + (turn + 0.5) * width
            box = ax.boxplot(
                errors,
                positions=[place],
                widths=0.8 * width,
                whis=(0, 100),
                patch_artist=True,
                manage_ticks=False,
                showcaps=False,
                showfliers=False,
                boxprops={"facecolor": (colour, 0.25), "edgecolor": colour},
                whiskerprops={"color": colour},
                medianprops={"color": style.INK, "linewidth": 2, "zorder": 4},
            )
            # The seeds stand side by side in order, so that no random number is needed.
            across = np.linspace(-0.3, 0.3, len(errors) + 2)[1:-1] * width
            ax.scatter(place + across, errors, s=24, color=colour, ec="white", lw=0.4, zorder=3)
            entries[f"maxit = {maxit}"] = box["boxes"][0]
    entries |= _draw_baseline(ax, baseline, baseline_label)
    ax.set_xticks(range(len(sizes)), [short_label(size) for size in sizes])
    ax.set(xlim=(-0.55, len(sizes) - 0.45), xlabel=tr("Hidden units (size)"))
    ax.grid(False, axis="x")
    _scale_errors(ax, ylabel, log)
    add_legend(ax, list(entries.values()), entries, **BESIDE)
    return ax


def _check_columns(table: pd.DataFrame, names: Iterable[Any]) -> None:
    require_columns(table, [str(name) for name in names])
    if table.empty:
        raise ValueError(tr("The table has no rows to draw."))


def _draw_baseline(ax: Axes, level: float | None, label: str) -> dict[str, Artist]:
    if level is None:
        return {}
    return {tr(label): ax.axhline(level, color=style.LINE, linestyle=":", linewidth=1.8)}


def _scale_errors(ax: Axes, label: str, log: bool) -> None:
    """Use a log scale unless it would hide a zero, here or in a panel that shares the axis."""
    panels = ax.get_shared_y_axes().get_siblings(ax)
    log = log and all(panel.dataLim.y0 > 0 for panel in panels)
    ax.set_yscale("log" if log else "linear")
    ax.autoscale(axis="y")
    label = short_label(tr(label), 40)
    ax.set_ylabel(tr("{label} (log scale)", label=label) if log else label)
    ax.yaxis.label.set_label(label)  # For a later panel that must undo the log scale.
    if log:
        ax.yaxis.set_major_locator(_RoundLogLocator())
        ax.yaxis.set_minor_locator(NullLocator())
        ax.yaxis.set_major_formatter(lambda value, _: _plain_number(value, *ax.get_ylim()))
    else:
        for panel in panels:
            if panel.get_ylabel():
                panel.set_ylabel(panel.yaxis.label.get_label() or panel.get_ylabel())


def _plain_number(value: float, low: float, high: float) -> str:
    """0.001 and 1,000 rather than powers of ten, until the zeros are too many to count."""
    is_short = low > 1e-7 and high < 1e10
    return f"{value:,.12f}".rstrip("0").rstrip(".") if is_short else f"{value:.3g}"


class _RoundLogLocator(LogLocator):
    """Enough round ticks to read a log axis, however short or long it is."""

    def tick_values(self, vmin: float, vmax: float) -> Sequence[float]:
        ratio = vmax / vmin
        if ratio < 6:
            return AutoLocator().tick_values(vmin, vmax)
        subs = (1, 2, 5) if ratio < 300 else (1, 3) if ratio < 5000 else (1,)
        return LogLocator(subs=subs, numticks=9).tick_values(vmin, vmax)
