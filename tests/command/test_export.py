import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_output

from helpers.course_files import NOTEBOOKS
from line_to_net.export import main


@pytest.fixture
def notebook():
    return nbformat.read(NOTEBOOKS / "15_your_own_data.ipynb", as_version=4)


@pytest.fixture
def export(notebook, tmp_path):
    def export(*options):
        before = set(tmp_path.glob("*.html"))
        nbformat.write(notebook, tmp_path / "mine.ipynb")
        main([str(tmp_path / "mine.ipynb"), *options])
        (new,) = set(tmp_path.glob("*.html")) - before
        return BeautifulSoup(new.read_text(encoding="utf-8"), "html.parser")

    return export


def cell_with(notebook, text):
    return next(cell for cell in notebook.cells if text in cell.source)


@pytest.mark.parametrize("code", [True, False])
def test_it_holds_the_report_alone_and_needs_nothing_else(export, code):
    page = export(*[] if code else ["--no-code"])
    text = page.body.get_text()
    assert [h.text[3:] for h in page("h2")] == [
        "Introduction",
        "Theory",
        "Method",
        "Results",
        "Conclusions",
    ]
    assert "Table 1." in text and "Figure 5." in text and len(page("img", class_="figure")) == 5
    for teaching in ("Exercise", "check(", "choose_data", "To write", "Previous", "here.*", "$"):
        assert teaching not in text
    assert ("run_grid" in text) == code
    assert not page(["script", "link", "a"])
    assert all(image["src"].startswith("data:") for image in page("img"))


def test_the_command_names_the_data_that_it_reports(export, capsys):
    export()
    assert "regression study of 'Petal.Width' in the course's iris" in capsys.readouterr().out


def test_a_second_export_leaves_the_first_alone(export, tmp_path):
    (tmp_path / "mine-report.html").write_text("my edits", encoding="utf-8")
    export()
    assert (tmp_path / "mine-report.html").read_text(encoding="utf-8") == "my edits"


def test_the_students_words_go_in_and_progress_bars_stay_out(export, notebook, capsys):
    cell_with(notebook, "*Write your conclusions").source = r"Mine: $\hat{y}$ and $\nonsense$."
    notebook.cells.insert(8, new_markdown_cell("![](lost.png)"))
    bar = "\rTraining:  50%|#####| 1/2\r          \rNote: <kept>\n"
    cell_with(notebook, "report.grid").outputs.append(new_output("stream", text=bar))
    page, said = export(), capsys.readouterr().out
    assert page.find("img", alt=r"\hat{y}") and "Mine:" in page.text
    assert "Note: <kept>" in page.text and "50%|" not in page.text
    assert r"\nonsense" in said and "picture was not found" in said and "Left out 8 cells" in said


@pytest.mark.parametrize(
    ("text", "change", "message"),
    [
        ("report.grid", {"execution_count": None, "outputs": []}, "has not been run"),
        ("report.grid", {"outputs": [new_output("error", ename="E", evalue="no")]}, "with E: no"),
        ("report.split", {"execution_count": 99}, "mix old and new"),
        ("form = ", {"execution_count": 99}, "mix old and new"),
    ],
)
def test_a_notebook_without_one_clean_run_is_refused(
    export, notebook, tmp_path, text, change, message
):
    cell_with(notebook, text).update(change)
    with pytest.raises(SystemExit, match=message):
        export()
    assert not list(tmp_path.glob("*.html"))


@pytest.mark.parametrize("content", [None, b"x,y\n1,2\n", b"PK\xff\xfe", b"[1]", b"{}"])
def test_a_file_that_is_no_notebook_is_refused(tmp_path, content):
    if content:
        (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(SystemExit, match="not a notebook" if content else "no such file"):
        main([str(tmp_path / "a.csv")])
