"""Read the numbers back from an explorer's picture."""

import numpy as np
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Text

READERS = {
    Line2D: lambda line: line.get_xydata(),
    PathCollection: lambda points: np.asarray(points.get_offsets()),
    LineCollection: lambda lines: np.array(lines.get_segments()),
    PolyCollection: lambda shapes: np.array([path.vertices for path in shapes.get_paths()]),
    AxesImage: lambda image: np.asarray(image.get_array()),
    Rectangle: lambda bar: np.array([bar.get_width(), bar.get_height()]),
    Text: lambda text: text.get_text(),
}


def artists(explorer, name):
    """The visible artists whose `label` or `gid` is `name`. A legend's samples do not count."""
    owners = [explorer.figure, *explorer.figure.axes]
    children = [child for owner in owners for child in owner.get_children() if child.get_visible()]
    return [child for child in children if name in (child.get_gid(), child.get_label())]


def drawn(explorer, name):
    """What the artist of that name shows; a list of them if several artists share the name.

    Rows of (x, y) for a line or a scatter, an image's array, a bar's (width, height), a text.
    """
    found = [
        next(read(artist) for kind, read in READERS.items() if isinstance(artist, kind))
        for artist in artists(explorer, name)
    ]
    assert found, f"nothing visible is named {name!r}"
    return found[0] if len(found) == 1 else found


def pixels(explorer):
    return np.array(explorer.canvas.picture())
