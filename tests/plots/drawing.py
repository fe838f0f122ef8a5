"""Axes without pyplot, and ways to read back what was drawn on them."""

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

# As a formula this would stop the drawing, and a legend would skip it.
AWKWARD = r"_in $\x$"
LONG = "the name of a column that goes on and on " * 5


def new_axes(figsize=(7, 4), columns=1, **options):
    figure = Figure(figsize=figsize, layout="constrained")
    FigureCanvasAgg(figure)
    return figure.subplots(1, columns, **options)


def drawn(ax):
    ax.figure.canvas.draw()
    return ax


def words(texts):
    """What a reader sees of each text."""
    shown = [text.get_text() for text in texts if text.get_visible()]
    return [text.replace(r"\$", "$").replace("\N{ZERO WIDTH SPACE}", "") for text in shown]


def legend_of(ax):
    return words(ax.get_legend().get_texts())


def keeps_its_room(ax):
    """Whether the labels stay in the figure and leave the Axes a fair part of it."""
    box, page = drawn(ax).get_tightbbox(), ax.figure.bbox.padded(1)
    inside = page.contains(*box.min) and page.contains(*box.max)
    return inside and ax.get_position().width > 0.25 and ax.get_position().height > 0.4
