from itertools import combinations

from matplotlib.text import Annotation

from helpers.plots.flow_chart import plot_study_flow
from tests.plots.drawing import drawn, new_axes


def test_the_boxes_are_apart_and_on_the_page():
    ax = drawn(plot_study_flow(new_axes((9, 3))))
    boxes = [box.get_window_extent() for text in ax.texts if (box := text.get_bbox_patch())]
    assert len(boxes) == 8
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    page = ax.figure.bbox
    assert all(page.contains(*box.min) and page.contains(*box.max) for box in boxes)


def test_no_arrow_takes_the_test_rows_to_the_fitting():
    ax = plot_study_flow(new_axes((9, 3)))
    steps = {text.get_position(): text.get_text() for text in ax.texts if text.get_text()}
    arrows = [(steps[a.xyann], steps[a.xy]) for a in ax.texts if isinstance(a, Annotation)]
    assert [source for source, target in arrows if "Fit" in target] == ["120 training rows"]
