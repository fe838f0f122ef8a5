"""How a lesson's source chooses its slides: tags on cells, and <slide> around passages of prose."""

import re
from enum import StrEnum

PASSAGES = "slides"  # The key in a built cell's metadata: where each passage starts and ends.
_MARK = re.compile(r"(<slide>)\n?|\n?(</slide>)")


class SlideTag(StrEnum):
    OPENING = "slide-opening"  # The title, the lesson's question and its aims.
    FIGURE = "slide-figure"  # A code cell's figure or table.
    QUIZ = "slide-quiz"  # Each question with folded choices.


def marked_passages(marked: str) -> tuple[str, list[list[int]]]:
    """The text without its marks, and where each passage starts and ends in that text."""
    text, position = "", 0
    places: list[int] = []
    for mark in _MARK.finditer(marked):
        text, position = text + marked[position : mark.start()], mark.end()
        if bool(mark[2]) != len(places) % 2:
            raise ValueError(f"<slide> and </slide> must take turns, after {text[-40:]!r}.")
        places.append(len(text))
    if len(places) % 2:
        raise ValueError(f"A <slide> is not closed, before {marked[position:][:40]!r}.")
    return text + marked[position:], [places[at : at + 2] for at in range(0, len(places), 2)]
