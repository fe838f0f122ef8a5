"""The real `line-to-net` command, used in a real browser as lesson 00 says."""

import json
import os
import shutil
import subprocess
import sysconfig
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers.exercise_names import number_of
from line_to_net.carrying.notebooks import checked_by
from line_to_net.command import main
from tests.browser.lab import LAPTOP, PATIENCE_SECONDS, _address
from tests.command.copies import cell_at, file_name, today

SETTINGS = {
    "ServerApp": {"ip": "127.0.0.1", "port": 0},
    "LabApp": {"open_browser": False, "expose_app_in_browser": True},
}


@pytest.fixture
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("there is no chromium on the PATH")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def course(home, browser):
    """Starts the course in `home`, and ends with File → Shut Down."""
    (home / "config").mkdir(exist_ok=True)
    (home / "config/jupyter_lab_config.json").write_text(json.dumps(SETTINGS), encoding="utf-8")
    folders = {f"JUPYTER_{name.upper()}_DIR": name for name in ("config", "data", "runtime")}
    folders["IPYTHONDIR"] = "ipython"
    environment = os.environ | {key: str(home / name) for key, name in folders.items()}
    environment["JUPYTER_TOKEN"] = token = os.urandom(16).hex()
    command = shutil.which("line-to-net", path=sysconfig.get_path("scripts"))
    with (
        (home / "server.log").open("wb") as log,
        subprocess.Popen([command], cwd=home, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            page = browser.new_page(viewport=LAPTOP)
            page.set_default_timeout(PATIENCE_SECONDS * 1000)
            page.goto(f"{_address(home, server)}?token={token}")
            page.locator(".jp-Notebook:visible").wait_for()
            page.evaluate("async () => { await jupyterapp.restored }")
            page.locator("#jupyterlab-splash").wait_for(state="detached")
            yield page
            page.get_by_role("menuitem", name="File", exact=True).click()
            page.locator('.lm-Menu-item[data-command="filemenu:shutdown"]').click()
            page.locator(".jp-Dialog").get_by_role("button", name="Shut Down").click()
            server.wait(PATIENCE_SECONDS)
            page.close()
        finally:
            server.terminate()


def open_file(page):
    return page.evaluate("jupyterapp.shell.currentWidget.context.path")


def wait_until(page, is_done):
    deadline = time.monotonic() + 40
    while not is_done() and time.monotonic() < deadline:
        page.wait_for_timeout(200)


def run_cell(page, index, typing=None):
    page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext?.session?.kernel?.status === 'idle'"
    )
    page.evaluate(
        """async index => {
            const notebook = jupyterapp.shell.currentWidget.content;
            await notebook.scrollToItem(notebook.activeCellIndex = index);
        }""",
        index,
    )
    page.locator(".jp-Notebook:visible .jp-mod-active .cm-content").click()
    if typing:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(typing)
    page.keyboard.press("Control+Enter")


@pytest.mark.slow
def test_what_is_typed_after_a_double_click_goes_into_the_cell(tmp_path, browser):
    with course(tmp_path, browser) as page:
        page.locator(".jp-Notebook:visible .jp-RenderedMarkdown p").first.dblclick()
        page.locator(".jp-MarkdownCell .cm-focused").wait_for()
        page.keyboard.type("I added it")
    saved = (tmp_path / "my-course/00_start_here.ipynb").read_text(encoding="utf-8")
    assert "I added it" in saved


@pytest.mark.slow
def test_shut_down_saves_the_last_word(tmp_path, browser):
    settings = tmp_path / "config/lab/user-settings/@jupyterlab/docmanager-extension"
    settings.mkdir(parents=True)
    (settings / "plugin.jupyterlab-settings").write_text('{"autosave": false}', encoding="utf-8")
    with course(tmp_path, browser) as page:
        first = next(i for i, cell in enumerate(today(0).cells) if cell.cell_type == "code")
        run_cell(page, first, typing="first_word = 1")
        page.evaluate(  # As when Ctrl+S meets an automatic save.
            """async () => {
                const context = jupyterapp.shell.currentWidget.context;
                await Promise.all([context.save(), context.save(), context.save()]);
            }"""
        )
        with pytest.raises(SystemExit):
            main([str(tmp_path / "my-course"), "--update", "--copy-only"])
        run_cell(page, first, typing="last_word = 1")
    assert b"last_word" in (tmp_path / "my-course" / file_name(0)).read_bytes()


@pytest.mark.slow
def test_an_answer_and_the_open_lesson_outlive_shut_down(tmp_path, browser):
    cells, name = today(1).cells, file_name(1)
    check = next(cell for cell in cells if checked_by(cell))
    number = checked_by(check)
    answer = cell_at(today(1, solved=True), number).source
    with course(tmp_path, browser) as page:
        assert open_file(page) == file_name(0)
        page.locator(".jp-DirListing-item", has_text=name[:12]).dblclick()
        page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path === '{name}'")
        run_cell(page, next(i for i, cell in enumerate(cells) if cell.cell_type == "code"))
        run_cell(page, cells.index(cell_at(today(1), number)), typing=answer)
        run_cell(page, cells.index(check))
        expect(page.get_by_text(f"Exercise {number_of(number)}: right.")).to_be_attached()
        # Nobody presses Save. JupyterLab's own setting would keep this waiting for two minutes.
        saved = tmp_path / "my-course" / name
        wait_until(page, lambda: b'"verdict": "right"' in saved.read_bytes())
    with course(tmp_path, browser) as page:
        assert open_file(page) == name
        assert answer in page.evaluate(
            "jupyterapp.shell.currentWidget.model.sharedModel.cells.map(cell => cell.source)"
        )
        page.locator(".jp-DirListing-item", has_text="my_progress").dblclick()
        page.wait_for_function("jupyterapp.shell.currentWidget.context.path.startsWith('my_')")
        run_cell(page, 1)
        row = page.locator(".jp-Notebook:visible tr", has_text=name[:12])
        expect(row.locator("td").nth(2)).to_have_text(number_of(number))
        assert page.locator(".Toastify__toast").count() == 0
        page.evaluate(
            """async () => {
                const terminal = await jupyterapp.commands.execute('terminal:create-new');
                terminal.content.session.send({type: 'stdin', content: ['echo a > here.txt\\r']});
            }"""
        )
        wait_until(page, lambda: list(tmp_path.rglob("here.txt")))
        assert (tmp_path / "my-course/here.txt").exists()
    assert not list((tmp_path / "config").rglob("*.jupyterlab-*"))
