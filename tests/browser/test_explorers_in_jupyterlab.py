import re
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter
from playwright.sync_api import expect

LESSON = Path(__file__).parents[2] / "notebooks" / "01_regression_by_hand.ipynb"

ENDLESS = """
from helpers.explorers.engine import Animation, Explorer
explorers = globals().get("explorers", [])
count = Animation(lambda: [], lambda run: run.append(0) or True)
explorers.append(Explorer("", lambda figure: lambda run: f"frame {len(run)}", [], animation=count))
explorers[-1]
"""


def button(explorer, label):
    return explorer.get_by_role("button", name=label, exact=True)


def test_a_lessons_picture_follows_the_mouse_and_the_keyboard(lab):
    notebook = lab.open_copy(nbformat.read(LESSON, as_version=4))
    notebook.run_all()
    explorer, mouse = notebook.explorer(), notebook.page.mouse
    picture, status = explorer.locator("img"), explorer.locator(".explorer-status")
    slider = explorer.get_by_role("slider").first
    first_picture, first_status = picture.screenshot(), status.text_content()

    slider.hover()
    place, handle = picture.bounding_box(), slider.bounding_box()
    mouse.down()
    mouse.move(handle["x"] + 50, handle["y"], steps=10)
    expect(status).not_to_have_text(first_status)  # The mouse button is still down.
    mouse.up()
    assert picture.bounding_box() == place
    assert picture.screenshot() != first_picture

    button(explorer, "Reset").click()
    expect(status).to_have_text(first_status)
    slider.press("ArrowRight")
    expect(status).not_to_have_text(first_status)
    notebook.close()


def test_a_number_can_be_typed_over_or_is_safe_from_typing(lab):
    notebook = lab.open_cells("from helpers.explorers import explore_descent\nexplore_descent()")
    notebook.run_all()
    explorer, page = notebook.explorer(), notebook.page
    iterations, slope = (explorer.locator(".widget-readout").nth(place) for place in (1, 2))
    status = explorer.locator(".explorer-status")
    first_status = status.text_content()
    slope.fill("3")
    page.keyboard.press("Enter")
    expect(status).not_to_have_text(first_status)
    iterations.click(force=True)
    assert not iterations.evaluate("number => number === document.activeElement")
    notebook.close()


def test_cells_run_during_play_and_running_the_cell_again_stops_it(lab):
    notebook = lab.open_cells(ENDLESS, "print([each.animation.playing for each in explorers])")

    def expect_playing(answer):
        notebook.run(1)
        expect(notebook.cell(1).locator(".jp-OutputArea-output")).to_have_text(answer)

    notebook.run(0)
    explorer = notebook.explorer()
    button(explorer, "Play").click()
    expect(explorer.locator(".explorer-status")).to_have_text(re.compile(r"frame \d\d"))
    expect_playing("[True]")

    button(explorer, "Pause").click()
    expect(button(explorer, "Play")).to_be_visible()
    expect_playing("[False]")

    button(explorer, "Play").click()
    expect(button(explorer, "Pause")).to_be_visible()
    notebook.run(0)
    expect_playing("[False, False]")
    expect(notebook.page.locator(".explorer")).to_have_count(1)
    notebook.close()


def test_a_saved_notebook_shows_the_still_when_reopened_or_exported(lab):
    notebook = lab.open_cells("from helpers.explorers import explore_line\nexplore_line()")
    notebook.run_all()
    notebook.explorer()
    expect(notebook.page.locator(".jp-OutputArea-output").first).to_have_css("content", "normal")
    notebook.command("docmanager:save")
    notebook.close()

    reopened = lab.open(notebook.name)
    output = reopened.page.locator(".jp-OutputArea-output").first
    expect(output).to_have_css("content", re.compile("data:image/png"))
    assert output.bounding_box()["height"] > 380
    reopened.close()

    html, _ = HTMLExporter().from_filename(lab.folder / notebook.name)
    assert len(re.findall(r'<img[^>]* src="data:image/png', html)) == 1
