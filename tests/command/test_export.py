import base64
import io
import json
import re
import subprocess
import sys
from functools import partial
from shutil import which
from types import SimpleNamespace

import docx
import nbformat
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from helpers.course_files import NOTEBOOKS
from line_to_net.export import export_report, main
from line_to_net.export.selection import _first_id, is_left_out, report_part
from line_to_net.lab import page as page_module
from line_to_net.lab import provenance
from line_to_net.lab.page import Page
from tests.command.copies import RELEASES, released

LESSON = "15_your_own_data.ipynb"
WIDE = pd.DataFrame(
    {f"Pengeluaran_rumah_{n} (Rp)": [1_000_000 + n, 2_000_000 + n] for n in range(11)},
    index=["Bengkulu", "Kaur"],
)


@pytest.fixture
def run(monkeypatch):
    """Makes a cell as a kernel would leave it, after `action` has written to a `Page`."""
    history, shown = [], []
    shell = SimpleNamespace(history_manager=SimpleNamespace(input_hist_raw=history))
    monkeypatch.setattr(provenance, "get_ipython", lambda: shell)
    monkeypatch.setattr(page_module, "display", shown.append)

    def run(source, action=lambda: None):
        history.append(source)
        shown.clear()
        action()
        outputs = [
            new_output("display_data", {"text/plain": o.text} | o.formats, metadata=o.metadata)
            for o in shown
        ]
        return new_code_cell(source, outputs=outputs, execution_count=len(history))

    run.restart = history.clear
    return run


@pytest.fixture
def export(tmp_path):
    def export(cells, *options, **metadata):
        nbformat.write(new_notebook(cells=cells, metadata=metadata), tmp_path / "mine.ipynb")
        before = set(tmp_path.iterdir())
        main([str(tmp_path / "mine.ipynb"), *options])
        (new,) = set(tmp_path.iterdir()) - before
        if new.suffix == ".docx":
            return docx.Document(new)
        return BeautifulSoup(new.read_text(encoding="utf-8"), "html.parser")

    return export


@pytest.fixture
def written(export, run):
    return lambda text, **more: export([new_markdown_cell(text, **more), run("pass")], "--no-code")


def picture(width, kind="png", **options):
    Image.new("RGB", (width, 3)).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def sizes_of(page):
    contents = [base64.b64decode(image["src"].partition(",")[2]) for image in page("img")]
    return [Image.open(io.BytesIO(content)).size for content in contents]


def test_the_lesson_gives_its_report_and_the_students_words_but_no_advice(export):
    cells = nbformat.read(NOTEBOOKS / LESSON, as_version=4).cells
    texts = [c for c in report_part(new_notebook(cells=cells)) if c.cell_type == "markdown"]
    boxes = [cell for cell in texts if is_left_out(cell) and cell.source.startswith(">")]
    prompts = [c for c in texts if not is_left_out(c) and re.fullmatch(r"\*[^*]+\*", c.source)]
    advice = [word for c in boxes + prompts for word in re.findall(r"[\w ,]{25,}", c.source)]
    boxes[-1].source += " Typed in a box."
    boxes[-2].source += "\n>\n> Typed under a box."
    prompts[0].source = "In place of a prompt."
    prompts[1].source += "\n\nUnder a prompt."
    page = export(cells)
    for words in ("Typed in a box.", "Typed under a box.", "In place of a", "Under a prompt."):
        assert words in page.text
    assert len(advice) > 20 and not [words for words in advice if words in page.text]
    assert "check(" not in page.text and "choose_data(" not in page.text
    assert "run_grid" in "".join(block.text for block in page("h2")[-1].find_next_siblings())
    figures = sum("image/png" in o.get("data", {}) for c in cells for o in c.get("outputs", []))
    assert len(page.select("figure > img + figcaption")) == figures > 0
    assert page("math") and page("caption") and not page(["script", "link"])
    assert not page("semantics")  # It silences a screen reader in Chromium.


def test_a_heading_goes_with_its_untouched_prompt(export, run):
    prompt = new_markdown_cell("*Any.*", id=_first_id("*Any.*"), metadata={"slot": "write-it"})
    cells = [new_markdown_cell("### My name"), new_markdown_cell("## One\n\n### Empty"), prompt]
    cells += [new_markdown_cell("### Results"), new_markdown_cell("Mine."), run("pass")]
    page = export(cells, "--no-code")
    assert page.body.get_text("|", strip=True) == "My name|One|Results|Mine."


def test_what_stands_above_the_start_of_a_report_is_ignored(export, run):
    start = new_markdown_cell("Advice.", metadata={"tags": ["not-in-report", "start-of-report"]})
    cells = [new_markdown_cell("Lesson."), new_code_cell("never_run"), start, run("mine")]
    page = export(cells)
    assert "mine" in page.text and not re.search("Lesson|never_run|Advice", page.text)


def test_code_that_an_update_turned_into_text_stays_out_with_a_note(export, run, capsys):
    export([new_markdown_cell("Mine."), run("pass")], "--no-code")
    usual = capsys.readouterr().out
    old = new_markdown_cell("Old code.", metadata={"tags": ["old-code"]})
    assert export([old, new_markdown_cell("Mine."), run("pass")], "--no-code").p.text == "Mine."
    assert capsys.readouterr().out.count("\n") == usual.count("\n") + 1


def test_the_code_can_be_left_out_and_no_file_is_replaced(export, run, tmp_path):
    (tmp_path / "mine-report.html").write_text("my edits", encoding="utf-8")
    assert "secret_code" in export([run("secret_code")]).text
    assert "secret_code" not in export([run("secret_code")], "--no-code").text
    assert (tmp_path / "mine-report.html").read_text(encoding="utf-8") == "my edits"


def test_pictures_are_found_however_they_are_named(written, tmp_path):
    (tmp_path / "foto lahan.png").write_bytes(picture(1))
    (tmp_path / "café.png").write_bytes(picture(2))
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    (tmp_path / "phone.jpg").write_bytes(picture(6, "jpeg", exif=on_its_side))
    attached = {"image.png": picture(4), "my pic.png": picture(5)}
    page = written(
        '![](foto%20lahan.png) ![](café.png) <img src="attachment:image.png"> '
        "![](attachment:my%20pic.png) ![](attachment:my pic.png) ![](phone.jpg)",
        attachments={k: {"image/png": base64.b64encode(v).decode()} for k, v in attached.items()},
    )
    assert sizes_of(page) == [(1, 3), (2, 3), (4, 3), (5, 3), (5, 3), (3, 6)]


def test_a_picture_that_cannot_be_had_is_named(written, tmp_path, capsys):
    (tmp_path.parent / "outside.png").write_bytes(picture(1))
    (tmp_path / "table.csv").write_text("x,y")
    names = ["attachment:gone.png", "lost.png", "../outside.png", "table.csv"]
    page, said = written(" ".join(f"![]({name})" for name in names)), capsys.readouterr().out
    assert not page("img")
    assert all(name in page.text and name.split(":")[-1] in said for name in names)


@pytest.mark.parametrize(
    ("text", "element"),
    [
        (r"$x \ge 3$", "mo"),
        (r"$ \hat{y} $", "mover"),
        ("$$\n\\begin{aligned} a &= b\n- c \\\\\n\n d &= 2 \\end{aligned}\n$$", "mtable"),
        (r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}", "mtable"),
        ("| a | b |\n|---|---|\n| $|x_1|$ | 2 |", "msub"),
    ],
)
def test_formulas_are_drawn(written, text, element):
    assert written(text).math.find(element)


@pytest.mark.parametrize(
    "text",
    [
        "t hitung<t tabel dan F hitung>F tabel",
        "a<b dan c>d, p<a dan q>b, x<i>y",
        "Ayu <F1F026001> <ayu@example.org> <nama saya>",
        "y = 2,1*luas + 0,006*pupuk",
        "(a)*(b) + (c)*(d), x**2 + y**2, 5%*n + 3%*m, 0,03* dan 0,001**",
        "y~x1 dan z~x2, luas_lahan_ha, R^2 dan x^2, A&B",
        "Ayu Lestari\nF1F026001\n4 Januari 2027",
    ],
)
def test_what_a_student_types_reaches_word_as_typed(export, run, text):
    cells = [new_markdown_cell(text), new_markdown_cell(f"    {text.splitlines()[0]}"), run("pass")]
    plain, indented = export(cells, "--no-code", "--format", "docx").paragraphs
    assert (plain.text, indented.text) == (text, text.splitlines()[0])


def test_markup_that_is_meant_still_works(written):
    page = written(
        "**y = 2*a + 3*b**, *f*(x), *two words*, m<sup>2</sup><br>`a<b*c` $a<b*c$\n$$x$$\nend"
    )
    assert page.strong.text == "y = 2*a + 3*b" and page.code.text == "a<b*c"
    assert [each.text for each in page(["em", "sup"])] == ["f", "two words", "2"]
    assert page.math.text == "a<b*c" and len(page("br")) == 1


def test_text_stays_text(written, export, run, capsys):
    page = written("`$a$` costs $5 or $10.\n\n$\\nonsense$ <script>x</script><b onclick='x'>b</b>")
    assert "$a$ costs $5 or $10.\n$\\nonsense$" in page.text
    assert not page(["math", "script"]) and not page.b.attrs
    assert r"\nonsense" in capsys.readouterr().out
    name = "<i>$a$ *b* &amp;"
    cells = [run("say", lambda: Page().say(name))]
    assert name in export(cells).text
    assert name in [paragraph.text for paragraph in export(cells, "--format", "docx").paragraphs]


def test_progress_bars_stay_out_in_any_language(export, run):
    cell = run("fit")
    bar = "Melatih:  50%|█████     | 1/2 [00:01<00:01,  1.00jaringan/s]"
    cell.outputs = [new_output("stream", text=f"\r{bar}\r    \r{bar}<kept>\nTraining: 80% of rows")]
    assert export([cell], "--no-code").pre.text == "<kept>\nTraining: 80% of rows"


def test_a_wide_table_keeps_every_value_beside_its_name_and_heading(export, run):
    page = export([run("table", lambda: Page().table(WIDE, "Wide."))])
    found = {}
    for table in page("table"):
        headings, *rows = ([cell.text for cell in row(["th", "td"])] for row in table("tr"))
        found |= {(r[0], k): v for r in rows for k, v in zip(headings[1:], r[1:], strict=True)}
    assert len(page("table")) > 1
    assert found == {place: f"{value:,}" for place, value in WIDE.stack().items()}


def test_word_gets_its_own_headings_tables_captions_and_equations(export, run):
    report = Page()
    cells = [
        new_markdown_cell("# Mine\n\n## Chapter\n\n### Part\n\n$$x \\ge \\frac{1}{2}$$"),
        new_markdown_cell(r"\begin{aligned} a &= 1 \\ &= b \end{aligned}"),
        run("table", lambda: report.table(WIDE, "Wide.")),
        run("figure", lambda: report.figure(Figure(figsize=(12, 2)), "Broad.")),
    ]
    document = export(cells, "--format", "docx", line_to_net={"language": "id"})
    styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
    assert [styles[text] for text in ("Mine", "Chapter", "Part")] == [
        *("Title", "Heading 1", "Heading 2")
    ]
    (section,) = document.sections
    assert (round(section.page_width.mm), round(section.page_height.mm)) == (210, 297)
    widths = [sum(column.width for column in table.columns) for table in document.tables]
    assert max(*widths, document.inline_shapes[0].width) <= docx.shared.Mm(140.1)
    assert sum(len(table.columns) - 1 for table in document.tables) == 11
    xml = document.element.xml
    assert "<m:eqArr>" in xml and "&amp;" not in xml  # LibreOffice cannot draw that mark.
    assert "<m:f>" in xml and xml.count("SEQ Table") == xml.count("SEQ Figure") == 1
    assert document.styles.element.xpath("//w:docDefaults//w:lang/@w:val") == ["id"]
    assert export(cells, line_to_net={"language": "id"}).html["lang"] == "id"


CHAPTERS = [
    *("# Mine", "Ayu\nF1F026001", "## BAB I AWAL", "### Latar", "## BAB IV HASIL", "### Data"),
    *("Before\n$$a = 1$$\nbetween\n$$b = (a)^2$$\n\n$$c = 3$$", "### 4.7 Typed", "### Model"),
    *("## 5. End", "$$d = 4$$", "## References", "### Books", "$$e = 5$$"),
]
HEADINGS = ["BAB I AWAL", "1.1 Latar", "BAB IV HASIL", "4.1 Data", "4.7 Typed", "4.3 Model"]
HEADINGS += ["5. End", "References", "Books"]


@pytest.fixture
def chapters(export, run):
    cells = [*map(new_markdown_cell, CHAPTERS), run("t", lambda: Page().table(WIDE, "Wide."))]
    return lambda *options, **metadata: export(cells, "--no-code", *options, **metadata)


def texts_in(document, style):
    return [each.text for each in document.paragraphs if each.style.name.startswith(style)]


def margins_of(document):
    sides = ("left", "top", "right", "bottom")
    return [round(getattr(document.sections[0], f"{side}_margin").mm) for side in sides]


def test_sections_and_equations_are_numbered_within_their_chapter(chapters):
    page, document = chapters(), chapters("--format", "docx")
    assert [each.text for each in page(["h2", "h3"])] == texts_in(document, "Heading") == HEADINGS
    numbers = [[row.cells[1].text for row in table.rows] for table in document.tables[:3]]
    assert numbers == [["(4.1)"], ["(4.2)", "(4.3)"], ["(5.1)"]]
    assert re.search(r"Before\s*a=1\(4.1\)\s*between\s*b=", page.text)


def test_the_title_page_is_followed_by_contents_that_hold_every_heading(chapters):
    document = chapters("--format", "docx")
    title, author, contents, first, *_ = document.paragraphs
    assert (title.text, author.text, author.style.name) == ("Mine", "Ayu\nF1F026001", "Author")
    assert contents.style.paragraph_format.page_break_before
    assert texts_in(document, "toc") == HEADINGS
    assert first._p.xpath(".//w:instrText")[0].text.startswith("TOC ")
    assert document.element.xpath("//w:fldChar/@w:fldCharType") == ["begin", "separate", "end"]


@pytest.mark.parametrize(
    ("language", "points", "spacing", "margins"),
    [("id", 12, 1.5, [40, 30, 30, 30]), ("en", 11, 1.1, [20, 20, 20, 22])],
)
def test_each_language_has_its_layout(chapters, language, points, spacing, margins):
    document = chapters("--format", "docx", line_to_net={"language": language})
    normal = document.styles["Normal"]
    assert (normal.font.size.pt, normal.paragraph_format.line_spacing) == (points, spacing)
    assert margins_of(document) == margins


def test_a_departments_document_gives_the_layout_and_none_of_its_text(chapters, tmp_path):
    theirs = docx.Document()
    theirs.add_paragraph("Their instructions.")
    theirs.sections[0].header.paragraphs[0].text = "FMIPA"
    theirs.sections[0].left_margin = docx.shared.Mm(55)
    theirs.styles["Normal"].font.name = "Arial"
    theirs.styles["Heading 1"].element.pPr.get_or_add_numPr().get_or_add_numId().val = 1
    theirs.styles.add_style("Equation", theirs.styles["Normal"].type)
    theirs.save(tmp_path / "theirs.docx")
    document = chapters("--format", "docx", "--reference", str(tmp_path / "theirs.docx"))
    assert (margins_of(document)[0], document.styles["Normal"].font.name) == (55, "Arial")
    assert document.sections[0].header.paragraphs[0].text == "FMIPA"
    assert "Their instructions." not in texts_in(document, "")
    chapter, section = (document.styles[f"Heading {n}"] for n in (1, 2))
    assert chapter.paragraph_format.page_break_before and chapter.element.pPr.numPr is None
    assert section.paragraph_format.keep_with_next
    assert not section.paragraph_format.page_break_before
    assert document.tables[0].style.name == "Equation"
    used = document.element.xpath("//w:pStyle/@w:val | //w:tblStyle/@w:val")
    assert set(used) <= {style.style_id for style in document.styles}


@pytest.mark.parametrize("name", ["gone.docx", "mine.ipynb", "sheet.xlsx", ""])
def test_a_reference_that_is_no_word_document_is_refused(chapters, tmp_path, name):
    WIDE.to_excel(tmp_path / "sheet.xlsx")
    with pytest.raises(SystemExit, match=name or tmp_path.name):
        chapters("--format", "docx", "--reference", str(tmp_path / name))


def test_a_web_page_takes_no_reference(chapters):
    with pytest.raises(SystemExit, match="docx"):
        chapters("--reference", "theirs.docx")


@pytest.mark.skipif(not (which("soffice") and which("pdftotext")), reason="needs LibreOffice")
def test_on_paper_no_label_is_broken_and_no_heading_ends_a_page(export, run, tmp_path):
    labels = ["MEMPERTANGGUNGJAWABKAN", "Sejahtera_III_Plus_Berkelanjutan_Mandiri", "Menengah"]
    report, cells = Page(), [new_markdown_cell("# Mine\n\n## 1. One")]
    for rows in range(1, 13):
        table = pd.DataFrame(1, (labels * 4)[:rows], labels)
        cells += [new_markdown_cell("### Part"), run("t", partial(report.table, table, f"{rows}."))]
    export(cells, "--no-code", "--format", "docx", line_to_net={"language": "id"})
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--convert-to", "pdf", "mine-report-no-code.docx"]
    subprocess.run(convert, cwd=tmp_path, check=True)
    read = ["pdftotext", "-layout", "mine-report-no-code.pdf", "-"]
    _, contents, *pages, _ = subprocess.check_output(read, cwd=tmp_path).decode().split("\f")
    assert contents.count("Part") == 12 and len(pages) > 2
    assert not [page for page in pages if re.search(r"Part\s+\d+\s*$", page)]
    words = set(re.findall(r"[A-Za-z_]+", " ".join(pages)))
    assert words == {*labels, "ONE", "Part", "Table", "Lanjutan"}


def study_cells(run, fingerprint, files=None, split="split(0.8)"):
    report = Page(fingerprint, files)
    form = run("form = choose_data()")
    form.metadata.tags = ["not-in-report"]
    return [form, *(run(code, lambda: report.say("Result.")) for code in (split, "grid()"))]


@pytest.mark.parametrize(
    ("second_run", "named"),
    [({"fingerprint": "new"}, "grid"), ({"fingerprint": "old", "split": "split(0.5)"}, "0.5")],
)
def test_a_report_made_of_two_runs_is_refused(export, run, second_run, named):
    old = study_cells(run, "old")
    run.restart()
    new = study_cells(run, **second_run)
    assert export(old) and export(new)
    with pytest.raises(SystemExit, match=named):
        export([*new[:2], old[2]])


@pytest.mark.parametrize("version", RELEASES)
def test_a_released_report_is_sent_to_be_updated(export, version):
    with pytest.raises(SystemExit, match="--update"):
        export(released(version, 15).cells)


@pytest.mark.parametrize("name", ["data.csv", "choices.json"])
def test_results_older_than_the_file_or_the_choices_are_refused(export, run, tmp_path, name):
    (tmp_path / "data.csv").write_text("x,y")
    files = {n: provenance.file_digest(tmp_path / n) for n in ("data.csv", "choices.json")}
    cells = study_cells(run, "study", files)
    assert export(cells)
    (tmp_path / name).write_text("changed")
    with pytest.raises(SystemExit, match=name):
        export(cells)
    (tmp_path / name).unlink()
    assert export(cells)


@pytest.mark.parametrize(
    ("place", "change", "named"),
    [
        (2, {"execution_count": None, "outputs": []}, "grid"),
        (2, {"outputs": [new_output("error", ename="E", evalue="no")]}, "E: no"),
        (1, {"execution_count": 99}, "split"),
        (0, {"execution_count": 99}, "choose_data"),
        (0, {"source": "form = choose_data(seed=1)"}, "seed=1"),
    ],
)
def test_a_notebook_without_one_clean_run_is_refused(export, run, tmp_path, place, change, named):
    cells = study_cells(run, "study")
    cells[place].update(change)
    with pytest.raises(SystemExit, match=named):
        export(cells)
    assert not list(tmp_path.glob("*.html"))


@pytest.mark.parametrize("content", [None, b"x,y\n1,2\n", b"PK\xff\xfe", b"[1]", b"{}"])
def test_a_file_that_is_no_notebook_is_refused(tmp_path, content):
    if content:
        (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(SystemExit, match="a.csv"):
        main([str(tmp_path / "a.csv")])


def test_on_colab_the_notebook_comes_from_the_browser_and_the_report_goes_to_it(
    run, tmp_path, monkeypatch, capsys
):
    cells = [new_markdown_cell("On\nscreen"), *study_cells(run, "study")]
    replies = {"get_ipynb": {"ipynb": json.loads(nbformat.writes(new_notebook(cells=cells)))}}
    downloads = []

    class MessageError(Exception):
        pass

    def blocking_request(kind, timeout_sec):
        if isinstance(replies[kind], MessageError):
            raise replies[kind]
        return replies[kind]

    colab = SimpleNamespace(
        _message=SimpleNamespace(blocking_request=blocking_request, MessageError=MessageError),
        files=SimpleNamespace(download=downloads.append),
    )
    monkeypatch.setitem(sys.modules, "google", SimpleNamespace(colab=colab))
    monkeypatch.setitem(sys.modules, "google.colab", colab)
    monkeypatch.chdir(tmp_path)
    export_report()
    assert docx.Document(downloads.pop()).paragraphs[0].text == "On\nscreen"
    for failure in (None, MessageError("failed"), {"error": "failed"}):  # None: the time is up.
        replies["get_ipynb"] = failure
        export_report()
        assert not downloads and "Colab" in capsys.readouterr().err


def test_with_no_screen_the_cell_points_to_the_command(capsys):
    export_report()
    assert "line-to-net-report" in capsys.readouterr().err
