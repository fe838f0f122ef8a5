"""Pins the order of addition, which NumPy and BLAS do not promise, against plain loops."""

import math
import platform

import numpy as np
import pytest

from helpers.numerics.arithmetic import IN_ORDER, SymmetricMatrix

RANDOM = np.random.default_rng(0)
on_x86 = pytest.mark.skipif(
    platform.machine() not in ("x86_64", "AMD64"), reason="ARM fuses each multiply with its add"
)


def running_total(start, left, right):
    for k in range(left.shape[1]):
        start = start + np.outer(left[:, k], right[k])
    return start


@on_x86
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    "shape",
    [(1, 50, 1), (1, 50, 2), (2, 50, 1), (120, 6, 30), (6, 120, 30), (31, 9000, 1), (9000, 9, 3)],
)
def test_products_are_added_in_order(shape, order):
    rows, terms, columns = shape
    left = np.asarray(RANDOM.normal(size=(rows, terms)), order=order)
    right = np.asarray(RANDOM.normal(size=(terms, columns)), order=order)
    assert np.array_equal(IN_ORDER.matmul(left, right), running_total(0.0, left, right))
    if rows < 200:
        for gradient in (np.zeros((rows, columns)), RANDOM.normal(size=(rows, columns))):
            expected = running_total(gradient, left, right)
            IN_ORDER.add_gradient(gradient, left.T, right)
            assert np.array_equal(gradient, expected)


@on_x86
@pytest.mark.parametrize("size", [2, 63, 95, 96, 97, 141, 211, 400])
def test_the_symmetric_matrix_copies_its_lower_triangle(size):
    matrix, expected = SymmetricMatrix(size), np.eye(size)
    for _ in range(2):
        lefts, rights = RANDOM.normal(size=(2, 3, size))
        matrix.add_products(list(lefts), list(rights), 0.7)
        expected = np.tril(expected + running_total(0.0, lefts.T, rights) / 0.7)
        expected += np.tril(expected, -1).T
    vector = RANDOM.normal(size=size)
    assert np.array_equal(matrix.times(vector), running_total(0.0, expected, vector[:, None])[:, 0])


@pytest.mark.skipif(
    platform.system() != "Linux", reason="Python and SciPy may link different libms"
)
def test_exp_and_log_are_the_c_librarys():
    values = RANDOM.uniform(0.001, 14, 5000)
    assert IN_ORDER.exp(values).tolist() == [math.exp(value) for value in values]
    assert IN_ORDER.log(values).tolist() == [math.log(value) for value in values]
    assert IN_ORDER.sigmoid(-values).tolist() == [1 / (1 + math.exp(value)) for value in values]


def test_the_sigmoid_is_flat_past_15():
    assert IN_ORDER.sigmoid(np.array([-15.001, 15.001])).tolist() == [0, 1]
    assert all(0 < value < 1 for value in IN_ORDER.sigmoid(np.array([-15.0, 15.0])))
