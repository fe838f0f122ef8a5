"""Notebook cells as one page that needs no script, no other file and no internet."""

import base64
import io
import re
from html import escape
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style></head>
<body>
{body}
</body></html>
"""


def report_html(cells: list[NotebookNode], folder: Path, *, code: bool) -> tuple[str, list[str]]:
    """The page, and notes on anything that it cannot show. Pictures are looked for in `folder`."""
    parts: list[str] = []
    notes: list[str] = []
    for cell in cells:
        renderer = _Renderer(notes, path=str(folder), attachments=cell.get("attachments", {}))
        markdown = MarkdownWithMath(renderer=renderer).render
        if cell.cell_type == "markdown":
            parts.append(markdown(cell.source))
        elif cell.cell_type == "code":
            if code and cell.source.strip():
                parts.append(highlight(cell.source, PythonLexer(), HtmlFormatter()))
            parts += [_output(output, markdown) for output in cell.outputs]
    body = "\n".join(parts)
    if re.search(r"""<img[^>]* src=["'](?!data:)""", body):
        notes.append("A picture was not found. Put its file in the notebook's folder.")
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", body, re.S)
    title = re.sub(r"<[^>]*>", "", heading[1]) if heading else "Report"
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    style += "\n".join(HtmlFormatter().get_token_style_defs(".highlight"))
    return PAGE.format(title=title, style=style, body=body), notes


class _Renderer(IPythonRenderer):
    """Draws each formula as a picture, where JupyterLab would use MathJax."""

    def __init__(self, notes: list[str], **options: Any) -> None:
        super().__init__(escape=False, embed_images=True, exclude_anchor_links=True, **options)
        self._notes = notes

    def inline_math(self, body: str) -> str:
        file = io.BytesIO()
        try:
            with rc_context({"savefig.transparent": True, "svg.hashsalt": "report"}):
                font = FontProperties(size=12, math_fontfamily="stix")
                depth = math_to_image(f"${' '.join(body.split())}$", file, font, format="svg")
        except ValueError:
            self._notes.append(f"This formula cannot be drawn, and is shown as typed: {body}")
            return f"<code>{escape(body)}</code>"
        return (
            f'<img class="formula" alt="{escape(body)}" style="vertical-align: {-depth:.1f}pt" '
            f'src="data:image/svg+xml;base64,{base64.b64encode(file.getvalue()).decode()}">'
        )

    def block_math(self, body: str) -> str:
        full_size = body.replace(r"\frac", r"\dfrac")
        return f'<span class="equation">{self.inline_math(full_size)}</span>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def _output(output: NotebookNode, markdown: Any) -> str:
    if output.output_type == "stream":
        # A progress bar draws over itself after a carriage return, and ends by wiping itself.
        lines = [line.rpartition("\r")[2] for line in re.split(r"\r?\n", output.text)]
        text = "\n".join(line for line in lines if not re.match(r"Training: +\d+%", line))
        return _plain(text) if output.name == "stdout" else ""
    data = output.get("data", {})
    if "text/html" in data:
        return data["text/html"]
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            width = output.metadata.get(kind, {}).get("width")
            return (
                f'<img class="figure" alt="{escape(data.get("text/plain", ""))}" '
                + (f'width="{int(width)}" ' if width else "")
                + f'src="data:{kind};base64,{data[kind].strip()}">'
            )
    if "text/markdown" in data:
        return markdown(data["text/markdown"])
    return _plain(data.get("text/plain", ""))


def _plain(text: str) -> str:
    return f"<pre>{escape(strip_ansi(text).rstrip())}</pre>" if text.strip() else ""
