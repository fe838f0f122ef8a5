"""One language's pages through Sphinx and its Furo theme, which add the menus and the search."""

import json
import re
from collections.abc import Collection, Iterator
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from urllib.parse import urlsplit

from babel import Locale
from bs4 import Tag

from helpers.languages import language
from helpers.new_files import write_new
from helpers.text import tr
from line_to_net.site.lesson_page import Page
from line_to_net.site.packaging import run_module
from line_to_net.web.formulas import formula_style
from line_to_net.web.prose import heading_level, parsed

HOME = "index"
_SETTINGS = {
    "html_theme": "furo",
    "templates_path": ["templates"],
    "html_static_path": ["static"],
    "html_css_files": ["site.css"],
    "html_js_files": ["site.js"],
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    "html_permalinks": False,
    "smartquotes": False,
}


def course_title() -> str:
    return tr("From Line to Network")


def build_pages(pages: dict[str, Page], folder: Path, editions: list[str]) -> None:
    """`pages` are by name, in the menu's order, and include HOME."""
    files = {f"{name}.rst": _source(page, pages) for name, page in pages.items()}
    menu = "\n".join(f"   {name}" for name in pages if name != HOME)
    files[f"{HOME}.rst"] += f"\n.. toctree::\n   :hidden:\n\n{menu}\n"
    title = course_title()
    settings = _SETTINGS | {"project": title, "html_title": title, "language": language()}
    files["conf.py"] = "\n".join(f"{key} = {value!r}" for key, value in settings.items())
    for name in ("static/site.css", "static/site.js", "static/search.js", "templates/search.html"):
        files[name] = Path(__file__).with_name(Path(name).name).read_text(encoding="utf-8")
    files["static/site.css"] = formula_style() + files["static/site.css"]
    with TemporaryDirectory() as project:
        for name, text in files.items():
            write_new(Path(project, name), text.encode())
        run_module("sphinx", "--quiet", "--doctree-dir", Path(project, "cache"), project, folder)
    for page in pages.values():
        for address, png in page.pictures.items():
            write_new(folder / address, png)
    for file in folder.glob("*.html"):
        _finish(file, editions)
    found = [each for name in pages if name != HOME for each in _sections(folder / f"{name}.html")]
    index = f"const sections = {json.dumps(found, ensure_ascii=False)};"
    (folder / "searchindex.js").write_text(index, encoding="utf-8")


def _sections(file: Path) -> Iterator[dict[str, str]]:
    """What search.js looks through: each heading, with the prose and the code under it."""
    html = parsed(file.read_text(encoding="utf-8"))
    for left_out in html.select(".offers, .result"):
        left_out.decompose()
    title = html.select("article h1")[0].text
    for section in html.select("article section"):
        heading, *blocks = section.select(":scope > :not(section, span)")
        blocks.sort(key=lambda block: block.pre is not None)  # An excerpt then prefers the prose.
        yield {
            "address": f"{file.name}#{section['id']}",
            "page": title,
            "heading": heading.text,
            "text": " ".join(word for block in blocks for word in block.text.split()),
        }


def _source(page: Page, names: Collection[str]) -> str:
    """Headings are Sphinx's, for its menus and search. All else passes through as HTML."""
    parts, level = [], 0
    for block in page.blocks:
        if wanted := heading_level(block):
            level = min(max(wanted, 2), level + 1)  # One title, and no level skipped.
            text = re.sub(r"([^\w\s]|_)", r"\\\1", " ".join(block.text.split()))
            parts.append(f"{text}\n{'=-~^+*'[level - 1] * 2 * len(text)}\n")
        else:
            parts.append(f".. raw:: html\n\n{indent(_for_the_site(block, names), '   ')}\n")
    return "\n".join(parts)


def _for_the_site(block: Tag, names: Collection[str]) -> str:
    html = parsed(str(block))
    for link in html.select("a[href]"):
        address = urlsplit(str(link["href"]))
        name = Path(address.path).name.partition(".")[0]
        if not address.scheme and Path(address.path).suffix in (".ipynb", ".md"):
            if name not in names:
                link.unwrap()  # A file that only a copy of the course has.
            elif not link.has_attr("download"):
                link["href"] = f"{name}.html"
    for corner in html.select("th"):
        if not corner.text.strip():
            corner.name = "td"  # A screen reader would announce it as a heading with no name.
    for wide in html.select("table, math[display=block]"):
        wide.attrs.pop("border", None)
        wide.wrap(html.new_tag("div" if wide.name == "table" else "span", attrs={"class": "wide"}))
    return str(html)


def language_link(code: str, page: str) -> str:
    name = escape(str(Locale(code).get_display_name()))
    current = ' aria-current="true"' * (code == language())
    return f'<a href="{page}" lang="{code}" hreflang="{code}"{current}>{name}</a>'


def _finish(file: Path, editions: list[str]) -> None:
    """Add the switch of language, and translate what the theme has only in English."""
    html = parsed(file.read_text(encoding="utf-8"))
    texts = {
        ".skip-to-content": tr("Skip to the content"),
        ".back-to-top span": tr("Back to the top"),
        ".toc-title": tr("On this page"),
        ".next-page .context span": tr("Next page"),
        ".prev-page .context span": tr("Previous page"),
        f'.prev-page[href="{HOME}.html"] .title': course_title(),
        "article noscript p": tr("The search needs JavaScript."),
        "#nothing-found": tr("No lesson has these words."),
    }
    for selector, text in texts.items():
        for element in html.select(selector):
            element.string = text
    labels = {
        ".theme-toggle": tr("Change between light and dark"),
        ".sidebar-drawer, #__navigation": tr("Lessons"),
        ".toc-drawer, #__toc": tr("On this page"),
    }
    for selector, label in labels.items():
        for element in html.select(selector):
            element["aria-label"] = label
    html.select(".bottom-of-page")[0].decompose()
    if len(editions) > 1:
        links = " ".join(language_link(code, f"../{code}/{file.name}") for code in editions)
        switch = f'<nav class="languages" aria-label="{escape(tr("Language"))}">{links}</nav>'
        html.select("article")[0].insert_before(parsed(switch))
    file.write_text(str(html), encoding="utf-8")
