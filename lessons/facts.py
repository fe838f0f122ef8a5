"""Ties the numbers in a lesson's prose to its code. Only cells tagged "facts" use this.

Those cells appear in neither notebook. The tests run them, and fail on any decimal number in
the prose that is neither listed here nor visible in the lesson's own code or output.
"""

from typing import Any

import numpy as np

STATED: list[str] = []
CITED: list[str] = []


def stated(texts: str, *values: Any) -> None:
    """The prose gives these numbers, such as "4.38 −1.38", for these values, rounded."""
    numbers = np.concatenate([np.ravel(value) for value in values]).astype(float)
    for text, value in zip(texts.split(), numbers, strict=True):
        written = float(text.replace("−", "-").replace(",", ""))
        half_unit = 0.5 * 10.0 ** -len(text.partition(".")[2])
        if not abs(written - value) <= half_unit * (1 + 1e-9):
            raise AssertionError(f"The prose says {text}, but the code gives {value}.")
        STATED.append(text)


def cited(texts: str) -> None:
    """The prose quotes these numbers from the article or the report, and says so."""
    CITED.extend(texts.split())
