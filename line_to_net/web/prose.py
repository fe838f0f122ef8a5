"""Markdown as blocks of HTML, and the sentences in them."""

import re
from collections.abc import Iterable
from html import escape

from bs4 import BeautifulSoup, Tag

from line_to_net.pandoc import markdown_to_html
from line_to_net.web.formulas import for_browsers

_BETWEEN_TEXTS = "<!-- next text -->"
_AFTER_SENTENCE = re.compile(r"(?<=[.?!])\s+|(?<=[.?!][\")”])\s+")


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def blocks_of(texts: Iterable[str]) -> list[list[Tag]]:
    """Each text's paragraphs, headings, tables and so on. One call converts them all."""
    html = markdown_to_html(f"\n\n{_BETWEEN_TEXTS}\n\n".join(texts))
    html = for_browsers(html)
    return [list(parsed(part).find_all(recursive=False)) for part in html.split(_BETWEEN_TEXTS)]


def heading_level(block: Tag) -> int:
    """0 for a block that is no heading."""
    return int(block.name[1]) if re.fullmatch(r"h\d", block.name) else 0


def sentences_in(paragraph: Tag) -> list[str]:
    """Each sentence, as HTML. A formula or a bold phrase is never cut."""
    found = [""]
    for child in paragraph.children:
        if isinstance(child, Tag):
            found[-1] += str(child)
        else:
            rest, *others = _AFTER_SENTENCE.split(escape(str(child), quote=False))
            found[-1] += rest
            found += others
    return [sentence for sentence in found if sentence.strip()]
