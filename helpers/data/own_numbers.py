"""A variant of the work for each student, the same on every machine."""

import hashlib

import numpy as np
import pandas as pd

from helpers.numerics.one_step import TinyNetwork
from helpers.numerics.r_random import LARGEST_SEED, RRandom
from helpers.text import tr


def student_seed(student_number: str) -> int:
    """A seed that R accepts, from a student number such as "F1F022001".

    Capitals, spaces and punctuation make no difference. Leading zeros do.
    """
    if not isinstance(student_number, str):
        raise TypeError(
            tr('Put your student number in quotes, as "0123", to keep any leading zeros.')
        )
    tidy = "".join(character for character in student_number.upper() if character.isalnum())
    if not tidy:
        raise ValueError(tr("The student number is empty. Type it between the quotes."))
    return int.from_bytes(hashlib.sha256(tidy.encode()).digest()) % LARGEST_SEED


def own_points(seed: int) -> pd.DataFrame:
    """Five points with whole coordinates, near a rising line, to fit by hand."""
    random = RRandom(seed)
    x = np.sort(random.sample(12, 5))
    slope, intercept = random.uniform(1, 1.5, 4.0), random.uniform(1, 4.0, 12.0)
    y = np.round(intercept + slope * x + random.uniform(5, -3.0, 3.0)).astype(int)
    return pd.DataFrame({"x": x, "y": y}, index=range(1, 6))


def own_network(seed: int) -> TinyNetwork:
    """Starting weights with one decimal, none of them zero, and a target that they miss."""
    random = RRandom(seed)
    weights = np.ceil(random.uniform(9, 0, 7)) * np.sign(random.uniform(9, -1, 1)) / 10
    x = np.array(random.sample(4, 2)) / 2
    y = 2.0 + random.sample(3, 1)[0] / 2  # The network's output is always below 2.1.
    return TinyNetwork(x, y, weights[:2], weights[2:6].reshape(2, 2), weights[6], weights[7:], 0.1)
