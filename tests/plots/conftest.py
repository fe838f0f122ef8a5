import matplotlib
import pytest

from helpers.plots.style import STYLE


@pytest.fixture(autouse=True)
def course_style():
    with matplotlib.rc_context(STYLE):
        yield
