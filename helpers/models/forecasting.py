"""Forecasting a series from its own past: lags, an ensemble, and simulated intervals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import fdtri

from helpers.arrays import Array
from helpers.models.parallel import train_one
from helpers.models.settings import Settings
from helpers.models.training import Run
from helpers.numerics.propagation import predict
from helpers.numerics.r_random import DEFAULT_SEED, LARGEST_SEED, RRandom
from helpers.tables.series_checks import check_series, following_labels
from helpers.text import joined, listed, tr, whole_number

STARTS, PATHS, MAXIT, FOLDS = 5, 1000, 100, 5
LARGE_DECAY, SMALL_DECAY = 20.0, 0.1  # The large one leaves a network as good as linear.
MOST_STEPS = 1000
_SHOCK = 5  # In standard deviations of the ordinary changes.
_DICKEY_FULLER = 14  # Above this, n(1 − r) rejects a random walk at the 5% level.


class Changes:
    """Networks that predict how far each value lies from the one `gap` steps before it.

    With a gap of 0 they predict the value itself. They see only what is left, once the usual
    change for the time of year is taken off.
    """

    def __init__(self, values: Array, period: int, gap: int, lags: list[int]) -> None:
        self.values, self.gap, self.lags = values, gap, np.array(lags)
        changes = _differences(values, gap)
        seasons = np.arange(gap, len(values)) % (1 if gap == period else period)
        self.usual = np.bincount(seasons, changes) / np.bincount(seasons)
        if gap:
            self.usual -= (1 - _belief_in_trend(values, period)) * self.usual.mean()
        surprises = changes - self.usual[seasons]
        self.spread = surprises.std()
        self.scaled = surprises / (self.spread or 1)
        # There was no surprise before the series began.
        self.past = np.concatenate([np.zeros(lags[-1]), self.scaled])
        self.inputs = self.past[np.arange(lags[-1], len(self.past))[:, None] - self.lags]

    def best_decay(self, start: Settings) -> float:
        """The small one only if it wins by two standard errors, on held-out blocks of time."""
        rows = np.arange(len(self.scaled))
        losses = np.empty((2, len(rows)))
        for block in np.array_split(rows, FOLDS):
            for loss, decay in zip(losses, (LARGE_DECAY, SMALL_DECAY), strict=True):
                self._train([replace(start, decay=decay)], np.delete(rows, block), MAXIT // 2)
                loss[block] = (self.scaled[block] - self._next(self.inputs[block])) ** 2
        gains = (losses[0] - losses[1])[min(self.lags[-1], len(rows) // 2) :]
        is_clear = gains.mean() > 2 * gains.std(ddof=1) / np.sqrt(len(gains))
        return SMALL_DECAY if is_clear else LARGE_DECAY

    def fit(self, starts: list[Settings], shocks: Array) -> None:
        count = len(self.scaled)
        self._train(starts, np.arange(count), MAXIT)
        errors = self.scaled - self._next(self.inputs)
        self.residuals = self.spread * errors
        # Errors on the training rows are too small, by about one row for each thing estimated.
        estimated = self.net.weight_count if starts[0].decay < 1 else len(self.lags)
        free_rows = max(count - estimated - len(self.usual), count / 2)
        self.errors = (errors - errors.mean()) * np.sqrt(count / free_rows)
        self.errors += shocks[-count:] / (self.spread or 1)  # What happened once may happen again.

    def paths(self, errors: Array) -> Array:
        """A future for each row of `errors`. Each step's result is an input of the later steps."""
        count, steps = errors.shape
        known, reach = len(self.values), self.lags[-1]
        past = np.hstack([np.tile(self.past[-reach:], (count, 1)), errors])
        values = np.hstack([np.tile(self.values[known - self.gap :], (count, 1)), 0 * errors])
        for step in range(steps):
            past[:, reach + step] += self._next(past[:, reach + step - self.lags])
            usual = self.usual[(known + step) % len(self.usual)]
            change = usual + self.spread * past[:, reach + step]
            values[:, self.gap + step] = values[:, step] + change
        return values[:, self.gap :]

    def futures(self, draws: Array) -> Array:
        """A path for each row of uniform numbers, which pick its errors from those of the past."""
        errors = self.errors[(draws * len(self.errors)).astype(int)]
        # The usual change is only an estimate, and it drifts. So each path has its own, off by
        # twice the estimate's error: with less, intervals on real series were too narrow.
        return self.paths(errors + 2 * errors[::-1, :1] / np.sqrt(len(self.errors)))

    def _train(self, starts: list[Settings], rows: np.ndarray, maxit: int) -> None:
        self.net = net = starts[0].architecture(len(rows), len(self.lags), classes=0)
        table = self.inputs[rows], self.scaled[rows]
        runs = [Run(net, start, start.starting_weights(net), *table, [maxit]) for start in starts]
        self.weights = [train_one(run).snapshots[maxit].weights for run in runs]

    def _next(self, inputs: Array) -> Array:
        """Kept to the range of the past, so that no forecast can feed on itself and explode."""
        outputs = [predict(self.net, weights, inputs)[:, 0] for weights in self.weights]
        return np.mean(outputs, axis=0).clip(self.past.min(), self.past.max())


@dataclass(repr=False, eq=False)
class Forecaster:
    series: pd.Series
    period: int  # 1 if the values show no season.
    uses_logs: bool
    parts: list[Changes]  # The forecast is their mean.
    seed: int
    size: int
    decay: float
    shocks: pd.Index  # The times whose jump was taken out of the past.

    @property
    def lags(self) -> list[int]:
        return self.parts[0].lags.tolist()

    @property
    def residuals(self) -> pd.Series:
        """The one-step errors on the known values, shocks apart. In logarithms, if it uses them."""
        count = len(self.parts[-1].residuals)
        errors = np.mean([part.residuals[-count:] for part in self.parts], axis=0)
        return pd.Series(errors, self.series.index[-count:])

    def forecast(self, steps: int) -> pd.DataFrame:
        """A row for each step: the forecast, and the lower and upper end of a 95% interval."""
        if (steps := whole_number("steps", steps, least=1)) > MOST_STEPS:
            raise ValueError(tr("A forecast has {most} steps at most.", most=MOST_STEPS))
        middle = np.mean([part.paths(np.zeros((1, steps)))[0] for part in self.parts], axis=0)
        draws = RRandom(self.seed).uniform(steps * PATHS).reshape(steps, PATHS).T
        futures = np.vstack([part.futures(draws) for part in self.parts])
        ends = np.quantile(futures, [0.025, 0.975], axis=0)
        table = np.column_stack([middle, np.minimum(ends[0], middle), np.maximum(ends[1], middle)])
        if self.uses_logs:
            table = np.exp(table)
        elif self.series.min() >= 0:  # Counts and amounts stay what they are.
            table = table.clip(min=0)
        labels = following_labels(self.series.index, steps)
        return pd.DataFrame(table, labels, ["forecast", "lower", "upper"])

    def summary(self) -> pd.Series:
        """Every setting, given or chosen."""
        gaps = [part.gap for part in self.parts if part.gap]
        settings = {
            tr("transformation"): tr("logarithm") if self.uses_logs else "–",
            tr("season found"): self.period if self.period > 1 else "–",
            tr("differences at lag"): joined(gaps) or "–",
            tr("lags as inputs"): joined(self.lags),
            tr("network"): str(self.parts[0].net),
            "size": self.size,
            "decay": self.decay,
            "maxit": MAXIT,
            tr("starts averaged"): len(self.parts[0].weights),
            "seed": self.seed,
            tr("shocks set aside"): listed(self.shocks.astype(str)) if len(self.shocks) else "–",
        }
        return pd.Series(settings, name=tr("value"))

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {value}" for name, value in self.summary().items())


def fit_forecaster(
    series: pd.Series,
    period: int = 12,
    seed: int = DEFAULT_SEED,
    size: int = 3,
    decay: float | None = None,
    lags: Iterable[int] | None = None,
) -> Forecaster:
    """Learn to forecast a series from its own past. Give it only what is known at the origin.

    series: the values in time order, with no gaps.
    period: the steps in a season: 12 for months, 4 for quarters, 1 for no season.
        A season that the values do not show is not fitted.
    size: of each network. With size=0 the model is a ridge regression on the same lags.
    decay: by default 20, or 0.1 if that clearly predicts the known values better.
    lags: such as [1, 2, 12]. By default the last three steps, and the last three seasons.
    """
    period, series = whole_number("period", period, least=1), pd.Series(series)
    check_series(series, period)
    values = series.to_numpy(dtype=float)
    uses_logs = _logs_steady_it(values, period)
    values = np.log(values) if uses_logs else values
    gap = 0 if _returns_to_its_level(values, period) else 1
    shocks = _shocks(values, period, gap)
    # A jump in a wandering series stays, so the earlier values move to the level after it.
    values = values - (shocks.cumsum() - shocks.sum() if gap else shocks)
    if period > 1 and not _has_season(values, period):
        return fit_forecaster(series, 1, seed, size, decay, lags)
    lags = _checked_lags(lags, period, len(values) - period)
    parts = [Changes(values, period, each, lags) for each in [gap] + [period] * (period > 1)]
    seeds = RRandom(seed).uniform(STARTS if size else 1, 1, LARGEST_SEED).astype(int)
    starts = [
        Settings(size, skip=True, seed=start, standardize=False, optimizer="lbfgs")
        for start in seeds
    ]
    decay = parts[0].best_decay(starts[0]) if decay is None else decay
    for part in parts:
        part.fit([replace(start, decay=decay) for start in starts], shocks)
    times = series.index[shocks != 0]
    return Forecaster(series, period, uses_logs, parts, seed, size, decay, times)


def mase_scale(past: Array, period: int) -> float:
    """What MASE divides by: the MAE of the seasonal naive rule on the known values."""
    return float(np.mean(np.abs(past[period:] - past[:-period])))


def _checked_lags(lags: Iterable[int] | None, period: int, changes: int) -> list[int]:
    if lags is None:
        usual = {1, 2, 3, period, period + 1, 2 * period, 2 * period + 1, 3 * period}
        return sorted(lag for lag in usual if 2 * lag < changes)
    given = lags if isinstance(lags, Iterable) and not isinstance(lags, str) else []
    chosen = sorted({whole_number("lags", lag, least=1) for lag in given})
    if not chosen or chosen[-1] >= changes:
        message = tr(
            "lags must be a list such as [1, 2], with none above {most}.", most=changes - 1
        )
        raise ValueError(message)
    return chosen


def _differences(values: Array, gap: int) -> Array:
    return values[gap:] - values[:-gap] if gap else values


def _shocks(values: Array, period: int, gap: int) -> Array:
    """The size of each jump that is far beyond those of the same season in nearby years, or 0."""
    changes = pd.Series(_differences(values, gap))
    nearby = changes.groupby(changes.index % period).rolling(5 if period > 1 else 25, 1, True)
    surprises = changes - nearby.median().droplevel(0)
    noise = changes.diff(period) / np.sqrt(2) if period > 1 else surprises
    spread = noise.abs().quantile(0.75) / 1.15  # The standard deviation, for normal noise.
    is_shock = (surprises.abs() > _SHOCK * spread) & (spread > 1e-9 * abs(values).max())
    return np.concatenate([np.zeros(gap), surprises.where(is_shock, 0)])


def _has_season(values: Array, period: int) -> bool:
    """An F test at 1%: do the seasons differ in how far they lie from a year's moving average?"""
    rest = (values - pd.Series(values).rolling(period, center=True).mean()).dropna()
    usual = rest.groupby(rest.index % period).transform("mean")
    between, within = period - 1, len(rest) - period
    rounding = (1e-12 * np.abs(values).max()) ** 2  # All that an exact line leaves.
    noise = max((rest - usual).var() / within, rounding)
    return bool(usual.var() / between > fdtri(between, within, 0.99) * noise)


def _logs_steady_it(values: Array, period: int) -> bool:
    """Whether the spread within a year is more alike from year to year in logarithms."""
    if values.min() <= 0:
        return False
    length = max(period, 4)
    years = values[len(values) % length :].reshape(-1, length)
    raw, logs = years.std(axis=1), np.log(years).std(axis=1)
    return bool(logs.std() * raw.mean() < raw.std() * logs.mean())


def _belief_in_trend(values: Array, period: int) -> float:
    """The share of the mean yearly change to carry on: none if it is within one standard error."""
    changes = values[period:] - values[:-period]
    if not changes.mean():
        return 0.0
    return max(0.0, 1 - changes.var() / (len(changes) / period) / changes.mean() ** 2)


def _returns_to_its_level(values: Array, period: int) -> bool:
    """Whether the yearly means vary around one level, and don't wander or trend."""
    means = values[len(values) % period :].reshape(-1, period).mean(axis=1)
    deviations = means - means.mean()
    total = deviations @ deviations
    return bool(len(means) * (total - deviations[1:] @ deviations[:-1]) > _DICKEY_FULLER * total)
