"""Two ways to do the same sums. You can skip this file: it changes only rounding and speed.

`FAST` lets BLAS add in any order it likes. `IN_ORDER` rounds exactly as R's nnet does: running
totals from left to right, and the C library's exp and log. Training without decay is chaotic,
so nothing less reproduces R's weights after 500 iterations.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from scipy import special

from helpers.numerics.architecture import Array


class Fast:
    block_rows = 1024  # A block's sums stay in the processor's cache.

    def matmul(self, left: Array, right: Array) -> Array:
        """`left @ right`, with each column of the result contiguous."""
        if left.shape[1] == 1:  # `@` takes a slow path when there is nothing to add.
            return np.dot(right.T, left.T).T
        return (right.T @ left.T).T

    def add_matmul(self, start: Array, left: Array, right: Array) -> Array:
        """`start + left @ right`."""
        return start + left @ right

    def send_back(self, deltas: Array, weights: Array) -> Array:
        """`deltas @ weights.T`."""
        return self.matmul(deltas, weights.T)

    def total(self, values: Array) -> Array:
        """The sum along the last axis."""
        return values.sum(axis=-1)

    def exp(self, values: Array) -> Array:
        return np.exp(values)

    def log(self, values: Array) -> Array:
        return np.log(values)

    def sigmoid(self, sums: Array) -> Array:
        result = np.negative(sums)
        np.exp(result, out=result)
        result += 1.0
        return np.divide(1.0, result, out=result)


class InOrder(Fast):
    block_rows = 2**62  # One running total over all rows.

    def matmul(self, left: Array, right: Array) -> Array:
        if left.shape[1] == 1:  # A single term has only one order.
            return super().matmul(left, right)
        if left.shape[0] >= right.shape[1]:  # einsum is quickest with the longer side last.
            return _sum_of_products(right, left.T).T
        return _sum_of_products(left.T, right)

    def add_matmul(self, start: Array, left: Array, right: Array) -> Array:
        if not np.count_nonzero(start):
            return self.matmul(left, right)
        # The identity puts `start` first in each running total.
        return self.matmul(np.hstack([np.eye(len(start)), left]), np.vstack([start, right]))

    def send_back(self, deltas: Array, weights: Array) -> Array:
        return self.matmul(deltas[:, ::-1], weights.T[::-1])  # R starts from the last output.

    def total(self, values: Array) -> Array:
        return np.add.accumulate(values, axis=-1)[..., -1]

    def exp(self, values: Array) -> Array:
        return special.inv_boxcox(values, 0.0)

    def log(self, values: Array) -> Array:
        return special.xlogy(1.0, values)

    def sigmoid(self, sums: Array) -> Array:
        result = special.expit(sums)
        result[sums < -15.0] = 0.0
        result[sums > 15.0] = 1.0
        return result


Arithmetic = Fast
FAST, IN_ORDER = Fast(), InOrder()


def _sum_of_products(first: Array, second: Array) -> Array:
    """`first.T @ second`, adding term by term.

    einsum does so when the summed axis is first in two C-contiguous arrays and the result has
    more than one element. NumPy does not promise this, so a test pins it.
    """
    if first.shape[1] == second.shape[1] == 1:
        return np.add.accumulate(first * second)[-1:]
    return np.einsum("ki,kj->ij", np.ascontiguousarray(first), np.ascontiguousarray(second))


def dot(first: Array, second: Array) -> float:
    return float(np.add.accumulate(first * second)[-1])


class SymmetricMatrix:
    """BFGS's matrix, rounded as in R: the lower triangle is computed, and the upper is its copy.

    The triangle is also kept as a few bands of rows, end to end in one array. An update then
    skips most of the upper half, and still runs over contiguous memory.
    """

    def __init__(self, size: int) -> None:
        edges = np.linspace(0, size, 1 + min(6, max(1, size // 64)), dtype=int).tolist()
        shapes = [(end - top, end) for top, end in pairwise(edges)]
        stops = np.cumsum([rows * columns for rows, columns in shapes])
        self._matrix = np.eye(size)
        self._lower, self._change = np.zeros((2, stops[-1]))
        self._left, self._right = np.zeros((2, 3, size))
        self._products = []
        self._copies: list[tuple[Array, Array, Any]] = []
        for (rows, end), stop in zip(shapes, stops, strict=True):
            top, place = end - rows, slice(stop - rows * end, stop)
            band, change = (flat[place].reshape(rows, end) for flat in (self._lower, self._change))
            band[:] = self._matrix[top:end, :end]
            self._products.append((self._left[:, top:end], self._right[:, :end], change))
            above = ~np.tri(rows, dtype=bool)
            self._copies += [
                (self._matrix[top:end, :end], band, True),
                (self._matrix[top:end, top:end], band[:, top:].T, above),
            ]
            if top:
                self._copies.append((self._matrix[:top, top:end], band[:, :top].T, True))

    def times(self, vector: Array) -> Array:
        return np.einsum("ki,k->i", self._matrix, vector)

    def add_products(self, lefts: list[Array], rights: list[Array], divisor: float) -> None:
        """Add the sum of three outer products, each of a left and a right, over `divisor`."""
        self._left[:], self._right[:] = lefts, rights
        for left, right, change in self._products:
            np.einsum("ki,kj->ij", left, right, out=change)
        self._change /= divisor
        self._lower += self._change
        for destination, source, where in self._copies:
            np.copyto(destination, source, where=where)
