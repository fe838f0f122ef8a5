"""The lessons on Colab's versions. .ci/colab builds that environment, and runs these in it."""

from copy import deepcopy

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient

from helpers import load_iris, read_table
from helpers.course_files import NOTEBOOKS
from helpers.exercises.feedback import Verdict, saved_verdicts

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not ipywidgets.__version__.startswith("7."), reason="run .ci/colab"),
]

SOLVED = sorted(NOTEBOOKS.glob("solutions/*.ipynb"))
WITH_A_REPORT = ("15", "17")
# Colab's kernel puts a hidden button, with an icon, a style and a script, beside each data frame.
FRAME_WITH_BUTTON = """<div id="df-1"><div>{}</div>
<button class="colab-df-convert" title="Convert" style="display:none;">
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg></button>
<style>.colab-df-convert {{ border: none }}</style><script>const shown = 1;</script></div>"""


def as_colab_keeps(notebook):
    notebook = deepcopy(notebook)
    for cell in notebook.cells:
        cell.metadata.id = cell.id
        for output in cell.get("outputs", []):
            if 'class="dataframe"' in (html := output.get("data", {}).get("text/html", "")):
                output.data["text/html"] = FRAME_WITH_BUTTON.format(html)
    return notebook


def report_of(notebook, path):
    import docx  # The other lessons run before this is installed.

    from line_to_net.export.saving import save_report

    document = docx.Document(save_report(notebook, path, "docx", code=True)[0])
    words = [paragraph.text for paragraph in document.paragraphs]
    return words, len(document.tables), len(document.inline_shapes)


@pytest.mark.parametrize("path", SOLVED, ids=lambda path: path.stem)
def test_the_lesson_runs_quietly_and_its_solutions_are_right(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    exercises = saved_verdicts(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert exercises and saved_verdicts(notebook) == dict.fromkeys(exercises, Verdict.RIGHT)
    if path.name.startswith(WITH_A_REPORT):
        report = report_of(notebook, tmp_path / path.name)
        assert all(report)
        assert report_of(as_colab_keeps(notebook), tmp_path / path.name) == report


def test_lesson_15_can_save_a_long_table_of_predictions(tmp_path, monkeypatch):
    from line_to_net.lab import new_rows

    monkeypatch.chdir(tmp_path)
    assert read_table(new_rows.save(load_iris())).shape == (150, 6)
