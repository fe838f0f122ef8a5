"""Formulas as MathML. A phone may have no font that can draw them, so one is included."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_MENDS = {
    # A line could otherwise begin with the full stop that follows a formula.
    r'<math display="inline"(?:(?!</math>).)*</math>[.,:;?)]+': r'<span class="whole">\g<0></span>',
    # Chromium draws a combining accent off centre, a prime too high, and "log x" with no gap.
    '">\u0302</mo>': '" stretchy="false">\u02c6</mo>',
    '">[\u0304\u203e]</mo>': '" stretchy="false">\u00af</mo>',
    r"<msup>(<mi>\w</mi>)<mo>′</mo></msup>": r'<mrow>\1<mo lspace="0.1em">′</mo></mrow>',
    r"(<mo>&#8289;</mo></mrow>)(?!<mo[ >])": r'\1<mspace width="0.17em"></mspace>',
}


def audible(html: str) -> str:
    """Pandoc's MathML without its wrapper, in which Chromium gives a screen reader nothing to say.

    The TeX goes too, or it would be shown.
    """
    return re.sub(r"(?s)<annotation .*?</annotation>|</?semantics>", "", html)


def for_browsers(html: str) -> str:
    """Pandoc's MathML, mended where a browser would draw it badly."""
    html = audible(html)
    for pattern, mended in _MENDS.items():
        html = re.sub(pattern, mended, html)
    return html


@cache
def formula_style() -> str:
    font = b64encode((_HERE / "formulas.woff").read_bytes()).decode()
    face = f"@font-face {{ font-family: Formulas; src: url(data:font/woff;base64,{font}) }}\n"
    return face + (_HERE / "formulas.css").read_text(encoding="utf-8")
