"""The one test of both reports: a mean gap in held-out loss, against its standard error."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

from helpers.text import joined, sentences, tr

LEVEL = 0.05
FEWEST_UNITS = 3


@dataclass(frozen=True)
class Gap:
    """By how much the loss of `model` lies below that of `rival`."""

    model: Hashable
    rival: Hashable
    size: float
    standard_error: float
    t: float
    df: int
    p_value: float  # NaN with too few units.

    @property
    def is_clear(self) -> bool:
        return self.p_value < LEVEL


def weigh(losses: pd.DataFrame, model: Hashable, rival: Hashable, sides: int = 1) -> Gap:
    """A paired t test, on a table with a row for each independent unit.

    One huge win, such as East Java's among the provinces, would swell the standard error until it
    hid a win in every unit. So the largest win counts as the second largest, at the price of one
    degree of freedom. That can only lower the mean gap.
    """
    gaps = np.sort((losses[rival] - losses[model]).to_numpy(float))
    if len(gaps) < FEWEST_UNITS:
        return Gap(model, rival, gaps.mean(), math.nan, math.nan, 0, math.nan)
    gaps[-1] = gaps[-2]
    df = len(gaps) - 2
    size, error = float(gaps.mean()), float(gaps.std(ddof=1) / math.sqrt(len(gaps)))
    # Two methods that agree but for rounding can still differ in the same way in every unit.
    if abs(size) <= 1e-3 * losses[rival].median():
        return Gap(model, rival, size, error, math.nan, df, 1.0)
    t = size / error if error else math.copysign(math.inf, size)
    return Gap(model, rival, size, error, t, df, min(1.0, sides * float(stats.t.sf(t, df))))


@dataclass(frozen=True)
class Claim:
    over_naive: list[Gap]  # Each model against the naive rule with the least loss.
    lead: Gap  # The best model against the next. Either might have led, so it is two-sided.

    @property
    def predicting(self) -> list[Hashable]:
        """The models that are shown to predict."""
        return [gap.model for gap in self.over_naive if gap.is_clear]

    @property
    def better(self) -> Hashable | None:
        """The model that is shown to predict, and to do so better than the other."""
        leader = self.lead.model
        return leader if self.lead.is_clear and leader in self.predicting else None

    @property
    def table(self) -> pd.DataFrame:
        return gaps_table([*self.over_naive, self.lead])

    def __str__(self) -> str:
        if math.isnan(self.lead.p_value):
            return tr(
                "There are too few held-out units for a test, which needs {least}. So the study "
                "does not decide whether the inputs predict the response.",
                least=FEWEST_UNITS,
            )
        shown = tr(
            "On these rows, the test shows that {models} can predict better than {rival}.",
            models=joined(self.predicting),
            rival=self.over_naive[0].rival,
        )
        others = [_not_shown(gap) for gap in self.over_naive if not gap.is_clear]
        return sentences(shown * bool(self.predicting), *others, self._about_the_lead())

    def _about_the_lead(self) -> str:
        if self.better is not None:
            return tr(
                "It also shows that {model} is better than {rival}.",
                model=self.lead.model,
                rival=self.lead.rival,
            )
        return tr("Neither model is shown to be better than the other.") * bool(self.predicting)


def judge(losses: pd.DataFrame, models: Sequence[Hashable]) -> Claim:
    """`losses` has a row for each unit. Its columns are the models, and the naive rules."""
    if len(models) < 2 or losses.isna().any(axis=None):
        raise ValueError(tr("The test needs two models, each with a loss for every unit."))
    means = losses.mean()
    naive = means.drop(list(models)).idxmin()
    first, second = means[list(models)].nsmallest(2).index
    return Claim([weigh(losses, name, naive) for name in models], weigh(losses, first, second, 2))


def gaps_table(gaps: Sequence[Gap]) -> pd.DataFrame:
    """Show it with `index=False, p_values=["p"]`."""
    headings = [tr("model"), tr("against"), tr("mean gap"), tr("standard error")]
    headings += ["t", tr("df"), "p"]
    rows = [[g.model, g.rival, g.size, g.standard_error, g.t, g.df, g.p_value] for g in gaps]
    return pd.DataFrame(rows, columns=headings).round({"t": 2})


def _not_shown(gap: Gap) -> str:
    if gap.size > 0:
        return tr(
            "The loss of {model} is lower than that of {rival}, but the gap may be luck.",
            model=gap.model,
            rival=gap.rival,
        )
    return tr(
        "On these rows, {model} is not shown to predict better than {rival}.",
        model=gap.model,
        rival=gap.rival,
    )
