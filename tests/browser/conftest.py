import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_SECONDS, running_lab


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("there is no chromium on the PATH")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with running_lab(tmp_path_factory.mktemp("lab"), chromium) as lab:
        yield lab
