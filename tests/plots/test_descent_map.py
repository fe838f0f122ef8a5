import numpy as np
from matplotlib.figure import Figure
from numpy.testing import assert_allclose

from helpers import load_article_points
from helpers.plots.descent import plot_loss_map


def test_every_point_of_a_contour_is_a_line_with_that_loss():
    x, y = load_article_points()[["x", "y"]].to_numpy().T
    ax = plot_loss_map(Figure().subplots(), x, y, (-2, 5), (-3, 9), [[1, 5], [2, 4]])
    (contours,) = ax.collections
    for level, outline in zip(contours.levels, contours.get_paths(), strict=True):
        losses = [np.sum((y - beta - alpha * x) ** 2) for alpha, beta in outline.vertices]
        assert losses
        assert_allclose(losses, level, rtol=0.02)
    star, path, start = ax.lines
    assert_allclose(start.get_xydata(), [[1, 5]])
    assert_allclose(star.get_xydata(), [[23 / 11, 0.2]])
    assert_allclose(path.get_xydata(), [[1, 5], [2, 4]])
