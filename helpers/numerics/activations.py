"""What a hidden unit does to its sum."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from helpers.numerics.architecture import Array
from helpers.numerics.arithmetic import Arithmetic


class Activation(NamedTuple):
    value: Callable[[Array, Arithmetic], Array]  # h = f(z)
    derivative: Callable[[Array], Array]  # f'(z), worked out from h


ACTIVATIONS = {
    "sigmoid": Activation(lambda z, arithmetic: arithmetic.sigmoid(z), lambda h: h * (1.0 - h)),
    "tanh": Activation(lambda z, _: np.tanh(z), lambda h: 1.0 - h * h),
    "relu": Activation(lambda z, _: np.maximum(z, 0.0), np.sign),
    "linear": Activation(lambda z, _: z, np.ones_like),
}
