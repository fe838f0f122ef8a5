"""The box in which a check or a hint answers."""

import html
import re
from dataclasses import dataclass

from helpers.plots.style import BLUE, GREEN, GREY, VERMILION

RIGHT, WRONG, NOT_TRIED = "right", "not right yet", "not tried yet"
_COLOURS = {RIGHT: GREEN, WRONG: VERMILION, NOT_TRIED: GREY}


@dataclass(frozen=True, repr=False)
class Feedback:
    title: str
    verdict: str
    text: str = ""  # Backticks mark code.
    listing: str = ""

    def __repr__(self) -> str:
        return f"{self.title}: {self.verdict}. {self.text}\n{self.listing}".strip()

    def _repr_html_(self) -> str:
        text = re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(self.text, quote=False))
        listing = f"<pre>{html.escape(self.listing)}</pre>" if self.listing else ""
        # Only the border has a colour, so the text suits the light and the dark theme.
        style = f"border-left: 5px solid {_COLOURS.get(self.verdict, BLUE)}; padding: 6px 12px"
        return f'<div style="{style}"><b>{self.title}: {self.verdict}.</b> {text}{listing}</div>'
