import io

import matplotlib
import numpy as np
import pytest
from PIL import Image

from helpers.explorers.engine import moving
from helpers.explorers.engine.canvas import Canvas
from helpers.plots.style import STYLE


def blank(figure):
    axes = figure.subplots()
    axes.set(xlim=(0, 1), ylim=(0, 1))
    return axes


def painted(canvas, draw):
    canvas.paint(draw)
    return np.array(canvas.picture())


def test_what_a_frame_adds_is_gone_in_the_next():
    canvas = Canvas((3, 2))
    axes = canvas.build(blank)

    def add():
        axes.plot([0, 5], [0, 5])
        axes.bar([0.5], [0.5])
        axes.annotate("here", (0.2, 0.2))
        axes.contour([0, 1], [0, 1], [[0, 1], [1, 2]])

    first, empty, again = (painted(canvas, draw) for draw in (add, lambda: None, add))
    assert not np.array_equal(first, empty)
    assert np.array_equal(first, again)
    assert (axes.get_xlim(), len(axes.lines), len(axes.containers)) == ((0, 1), 1, 1)


def test_a_moving_image_is_not_in_the_background():
    canvas = Canvas((3, 2))
    image = canvas.build(lambda figure: moving(blank(figure).imshow([[0]], extent=(0, 1, 0, 1))))
    shown = painted(canvas, lambda: None)
    assert not np.array_equal(shown, painted(canvas, lambda: image.set_visible(False)))


def test_the_ticks_follow_new_limits():
    canvas = Canvas((3, 2))
    axes = canvas.build(blank)
    before = painted(canvas, lambda: None)
    assert not np.array_equal(before, painted(canvas, lambda: axes.set_xlim(0, 8)))


def test_it_uses_the_course_style_and_leaves_the_students_alone():
    with matplotlib.rc_context({"font.size": 30}):
        assert Canvas((3, 2)).build(blank).xaxis.label.get_fontsize() == STYLE["font.size"]
        assert matplotlib.rcParams["font.size"] == 30


def test_the_jpeg_is_close_to_the_picture():
    canvas = Canvas((3, 2))
    canvas.build(blank)
    exact = painted(canvas, lambda: None)[..., :3].astype(int)
    assert np.abs(np.array(Image.open(io.BytesIO(canvas.jpeg()))) - exact).mean() < 1


@pytest.mark.filterwarnings("error")
def test_axes_placed_by_hand_stay_where_they_are():
    axes = Canvas((3, 2)).build(lambda figure: figure.add_axes((0, 0, 0.5, 1)))
    assert axes.get_position().bounds == (0, 0, 0.5, 1)
