"""Lessons 00 and 01: move a line, and watch the squares of its residuals."""

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from helpers.data.bundled import load_article_points
from helpers.explorers.engine import Button, Draw, Explorer, Slider, moving
from helpers.models.curve import LineProblem
from helpers.plots.style import DATA, ERROR, LINE
from helpers.text import formatted, tr


def explore_line(*, slope: float = 1.0, intercept: float = 5.0) -> Explorer:
    """Move a line through the article's ten points, and make the squares as small as you can."""
    x, y = load_article_points()[["x", "y"]].to_numpy(float).T
    problem = LineProblem(x, y)
    best_intercept, best_slope = problem.best

    def scene(figure: Figure) -> Draw:
        axes = figure.subplots()
        axes.set(xlim=(0, 12), ylim=(-3, 27), xlabel="x", ylabel="y", xticks=range(13))
        squares = PolyCollection([], facecolor=to_rgba(ERROR, 0.25), edgecolor=ERROR)
        squares.set_label(tr("squared residuals"))
        axes.add_collection(moving(squares))
        (line,) = moving(axes.plot([], [], color=LINE, label=tr("your line")))
        moving(axes.scatter(x, y, color=DATA, zorder=3, label=tr("data")))
        figure.legend(loc="outside upper center", ncols=3)

        def draw(slope: float, intercept: float) -> str:
            ends = np.array(axes.get_xlim())
            line.set_data(ends, intercept + slope * ends)
            predicted = intercept + slope * x
            residuals = y - predicted
            # The axes have different scales, so width is matched to height in pixels.
            x_pixels, y_pixels = np.divide(axes.bbox.size, axes.viewLim.size)
            far = x - residuals * y_pixels / x_pixels
            corners = np.array([[x, y], [x, predicted], [far, predicted], [far, y]])
            squares.set_verts(list(corners.transpose(2, 0, 1)))
            sign = "−" if slope < 0 else "+"
            equation = f"ŷ = {formatted(intercept, 'z.1f')} {sign} {abs(slope):.2f} x"
            return tr(
                "Your line: {equation}\n"
                "Sum of squared errors: E = {loss:,.2f}. The best possible is {least:.2f}.",
                equation=equation,
                loss=problem.objective.loss(np.array([intercept, slope])),
                least=problem.least_loss,
            )

        return draw

    best = {"slope": round(best_slope, 2), "intercept": round(best_intercept, 1)}
    controls = [
        Slider("slope", slope, -1, 4, 0.01, label=tr("slope")),
        Slider("intercept", intercept, -5, 15, 0.1, label=tr("intercept")),
        Button("best", lambda: best, tr("Best line")),
    ]
    return Explorer(tr("a line and the squares of its residuals"), scene, controls)
