"""The report as a Word document on A4, with Word's own headings, tables, captions and equations."""

import io
import re
import tempfile
from html import escape
from pathlib import Path
from typing import Any

import docx
from bs4 import BeautifulSoup
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from line_to_net.pandoc import html_to_word

TEXT_WIDTH, TALLEST_PICTURE = Mm(170), Mm(215)
FONT = "Times New Roman"
POINTS = {
    **{"Normal": 11, "Title": 19, "Heading 1": 14, "Heading 2": 12, "Heading 3": 11},
    **{"Heading 4": 11, "Heading 5": 11, "Caption": 10},
}
TABLE_RULES = (
    '<w:tblBorders {}><w:top w:val="single" w:sz="6"/><w:bottom w:val="single" w:sz="6"/>'
    "</w:tblBorders>"
)
EMPTY_TEXT = "<m:r {}><m:rPr><m:nor/></m:rPr><m:t>\u200b</m:t></m:r>"
# LibreOffice draws an error sign for a lone bar, and drops wide spaces.
PLAINER_FORMULAS = {
    r"(?<!\\left)(?<!\\right)(?<!\\big)(?<!\\Big)(\\[lr]?vert\b|\\mid\b|(?<!\\)\|(?![lcr|]*\}))": (
        r"\\text{|}"
    ),
    r"\\q?quad\b": "\\\\text{\u2003\u2003}",
}


def word_document(body: BeautifulSoup, language: str) -> bytes:
    title = _take_title(body)
    for block in body.select("div.highlight > pre"):  # Pandoc colours code in its own way.
        block.string, block["class"] = block.text.rstrip(), "python"
    for tex in body.find_all("annotation"):  # Pandoc reads a formula's source from here.
        for pattern, plainer in PLAINER_FORMULAS.items():
            tex.string = re.sub(pattern, plainer, tex.text)
    for wrapper in body.select("div:has(> table)"):  # Or Word joins one table to the next.
        wrapper.unwrap()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "report.docx"
        head = f"<head><title>{escape(title)}</title></head>"
        html_to_word(f'<html lang="{escape(language)}">{head}<body>{body}</body></html>', path)
        document = docx.Document(str(path))
    _set_page(document)
    _set_styles(document)
    for table, source in zip(document.tables, _outer_tables(body), strict=False):
        _set_table(table, source)
    _number_captions(document)
    _drop_alignment_marks(document)
    for text in document.element.xpath("//m:t"):  # Or the gap between two formulas closes.
        text.set(qn("xml:space"), "preserve")
    for picture in document.inline_shapes:
        scale = min(1, TEXT_WIDTH / picture.width, TALLEST_PICTURE / picture.height)
        picture.width, picture.height = int(scale * picture.width), int(scale * picture.height)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _take_title(body: BeautifulSoup) -> str:
    """A lone top heading is the document's title, and the chapters under it move up a level."""
    if len(top := body.find_all("h1")) != 1:
        return ""
    for heading in body.find_all(re.compile("^h[2-6]$")):
        heading.name = f"h{int(heading.name[1]) - 1}"
    return top[0].extract().text


def _set_page(document: Any) -> None:
    (section,) = document.sections
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = Mm(20)
    section.bottom_margin, section.footer_distance = Mm(22), Mm(10)
    section.header_distance, section.gutter = Mm(10), Mm(0)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _as_field(footer.add_run("1"), "PAGE")


def _set_styles(document: Any) -> None:
    styles = {style.name.title(): style for style in document.styles}
    for name, points in POINTS.items():
        for themed in styles[name].element.xpath(".//w:rFonts | .//w:color"):
            themed.getparent().remove(themed)
        font = styles[name].font
        font.name, font.size, font.color.rgb = FONT, Pt(points), RGBColor(0, 0, 0)
        font.bold, font.italic = name not in ("Normal", "Caption"), False
    styles["Verbatim Char"].font.size = Pt(8)
    styles["Source Code"].font.size = Pt(8)
    styles["Source Code"].paragraph_format.space_after = Pt(8)
    spacing = styles["Body Text"].paragraph_format
    spacing.space_before = spacing.space_after = Pt(6)
    styles["Table Caption"].paragraph_format.space_before = Pt(10)
    styles["Captioned Figure"].paragraph_format.space_before = Pt(12)
    styles["Captioned Figure"].paragraph_format.keep_with_next = True
    for name in ("Figure", "Captioned Figure", "Image Caption"):
        styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    for margins in styles["Table"].element.xpath("w:tblPr/w:tblCellMar"):
        margins.addprevious(parse_xml(TABLE_RULES.format(nsdecls("w"))))
    cell = document.styles.add_style("Table Text", styles["Compact"].type)
    cell.base_style, cell.font.size = styles["Compact"], Pt(9.5)


def _outer_tables(body: BeautifulSoup) -> list[Any]:
    return [table for table in body.find_all("table") if not table.find_parent("table")]


def _set_table(table: Any, source: Any) -> None:
    if percent := re.fullmatch(r"width: ([\d.]+)%", source.get("style", "")):
        scale = TEXT_WIDTH * float(percent[1]) / 100 / sum(c.width for c in table.columns)
        for column in table.columns:
            column.width = int(column.width * scale)
        for width in table._tbl.xpath("w:tblPr/w:tblW"):  # In fiftieths of a percent.
            width.set(qn("w:w"), str(round(50 * float(percent[1]))))
    style, rows = table.part.styles["Table Text"], list(table.rows)
    for row in rows:  # A row that is split over two pages can leave a heading alone on the second.
        row._tr.get_or_add_trPr().insert(0, parse_xml(f"<w:cantSplit {nsdecls('w')}/>"))
        for paragraph in (paragraph for cell in row.cells for paragraph in cell.paragraphs):
            paragraph._p.style = style.style_id
            paragraph.paragraph_format.keep_with_next = len(rows) < 20 and row is not rows[-1]


def _number_captions(document: Any) -> None:
    """With their numbers as fields, Word can list the tables and figures, and renumber them."""
    kinds = {"TableCaption": "Table", "ImageCaption": "Figure"}
    for paragraph in document.paragraphs:
        label = paragraph.runs[0] if paragraph._p.style in kinds and paragraph.runs else None
        if label and label.bold and (parts := re.fullmatch(r"(\D*)(\d+)(\D*)", label.text)):
            label.text = parts[1]
            digits, rest = paragraph.add_run(parts[2]), paragraph.add_run(parts[3])
            digits.bold = rest.bold = True
            label._r.addnext(digits._r)
            digits._r.addnext(rest._r)
            _as_field(digits, rf"SEQ {kinds[paragraph._p.style]} \* ARABIC")


def _drop_alignment_marks(document: Any) -> None:
    """LibreOffice draws each as an error. It also wants some text before a line's first sign."""
    for mark in document.element.xpath("//m:eqArr/m:e/m:r[m:t = '&']"):
        if mark.getprevious() is None:
            mark.addprevious(parse_xml(EMPTY_TEXT.format(nsdecls("m"))))
        mark.getparent().remove(mark)


def _as_field(run: Any, instruction: str) -> None:
    field = parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="{instruction}"/>')
    run._r.addprevious(field)
    field.append(run._r)
