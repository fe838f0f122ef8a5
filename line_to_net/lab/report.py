"""The few parts of lesson 15's report that are not analysis: what was screened, and the claim."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
import pandas as pd

from helpers.models.linear import Line
from helpers.text import listed, number, tr
from line_to_net.lab import new_rows
from line_to_net.lab.choices import require_answers
from line_to_net.lab.claim import Claim, judge
from line_to_net.lab.page import Page
from line_to_net.lab.study import Study

MOST_SHOWN = 50


class Report(Page):
    def __init__(self, study: Study) -> None:
        require_answers(study.questions)
        super().__init__(study.fingerprint, study.files)
        self._study = study
        self._claim: Claim | None = None

    def data(self) -> None:
        """Say how the table was read, and which rows and columns are in use."""
        study = self._study
        self.say(study.reading, study.row_account, study.relation_account)
        self.say(tr("The inputs are {names}.", names=listed(study.inputs, 30)))
        if study.set_aside:
            reasons = pd.Series(study.set_aside, name=tr("reason")).rename_axis(tr("column"))
            about = tr("The columns in {table} are not used as inputs.")
            self.table(reasons, tr("Columns that were set aside."), about)

    def split(self, train: pd.DataFrame, test: pd.DataFrame, rare: Sequence[str] = ()) -> None:
        sizes = {"train": number(len(train)), "test": number(len(test))}
        remedy = (
            tr("No training row has {values}, so such test rows are left out.", values=listed(rare))
            if self._study.time
            else tr("Rows were moved to training, which lacked {values}.", values=listed(rare))
        )
        self.say(
            tr("The split gives {train} training and {test} test rows.", **sizes),
            remedy * bool(rare),
        )

    def equation(self, line: Line) -> None:
        """The regression's equation, with as many digits as it needs to give its predictions."""
        inputs, exact = line.training_rows.inputs, line.coefficients.fillna(0)
        for digits in range(4, 18):
            rounded = exact.map(f"{{:.{digits}g}}".format).astype(float)
            misses = (rounded - exact).iloc[0] + inputs @ (rounded - exact).iloc[1:]
            if np.abs(misses).max() <= 1e-6 * line.fitted.std():
                break
        terms = [
            f"{'−' if value < 0 else '+'} {number(abs(value), f'.{digits}g')} × {name}"
            for name, value in rounded.iloc[1:].items()
            if value
        ]
        sum_ = " ".join([number(rounded.iloc[0], f".{digits}g"), *terms])
        name = self._study.response
        self.say(tr("The equation is: predicted {name} = {sum}.", name=name, sum=sum_))

    def claim(self, losses: pd.DataFrame, models: Iterable[Hashable]) -> Claim:
        """Test each model against the best naive rule, and the two against each other."""
        self._claim = claim = judge(losses, list(models))
        about = tr(
            "{table} tests the gaps in held-out loss, over {count} units. In each test the "
            "largest gap was lowered to the next, so the mean gap may be less than the gap "
            "between the mean losses. A positive gap favours the first column's model.",
            table="{table}",
            count=number(len(losses)),
        )
        caption = tr("Paired t tests of the held-out losses.")
        self.table(claim.table, caption, about, index=False, p_values=["p"])
        self.say(str(claim))
        return claim

    def conclusions(self) -> None:
        """Say again what was studied, and the claim if one was made."""
        self.say(repr(self._study), str(self._claim or ""))

    def predictions(self, rows: pd.DataFrame, predictions: pd.DataFrame) -> None:
        """Show new rows beside their predictions. A long table is also saved whole, for Excel."""
        names = [name for name in predictions if name not in rows]
        table = pd.concat([predictions[names], rows], axis=1)
        about = tr("{table} gives predictions from models that were fitted to all the rows.")
        self.table(table.head(MOST_SHOWN), tr("Predictions for new rows."), about)
        if len(table) > MOST_SHOWN:
            self.say(
                tr(
                    "It shows the first {most}. The file '{file}' holds all {count}.",
                    most=MOST_SHOWN,
                    file=new_rows.save(table),
                    count=number(len(table)),
                )
            )
        self.say(*new_rows.cautions(self._study, rows))
