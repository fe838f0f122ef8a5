"""The picture that stands in for an explorer wherever widgets do not run."""

import io

from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont

from helpers.plots.style import INK

MARGIN, FONT_SIZE, LINE_HEIGHT = 10, 14, 20
FAINT = "#666666"


def still_png(picture: Image.Image, status: list[str], settings: list[str]) -> bytes:
    """The picture, with the status and the controls' values written under it."""
    font = ImageFont.truetype(findfont("DejaVu Sans"), FONT_SIZE)
    room = picture.width - 2 * MARGIN
    paragraphs = [(line.split(), " ", INK) for line in status]
    paragraphs += [(settings, ";  ", FAINT)]
    paragraphs += [(["A still picture. Run the cell to use the controls."], "", FAINT)]
    lines = [
        (line, colour)
        for pieces, joint, colour in paragraphs
        for line in _wrapped(pieces, joint, font, room)
    ]

    height = picture.height + len(lines) * LINE_HEIGHT + MARGIN
    page = Image.new("RGB", (picture.width, height), "white")
    page.paste(picture.convert("RGB"))
    pen = ImageDraw.Draw(page)
    for row, (line, colour) in enumerate(lines):
        pen.text((MARGIN, picture.height + row * LINE_HEIGHT), line, colour, font)

    file = io.BytesIO()
    page.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, "png")
    return file.getvalue()


def stand_in_css(name: str, base64_png: str) -> str:
    """An unseen output, to follow an explorer's own. It shows the still when the widget is gone.

    JupyterLab prefers a widget to the PNG in the same output even in a notebook that was just
    opened, where all it can show of the widget is "model not found".
    """
    output = f".jp-OutputArea-child:has(+ .jp-OutputArea-child #still-{name})"
    dead_widget = ".jp-OutputArea-output:not(:has(.explorer, img))"
    return (
        f'<style id="still-{name}">'
        f"{output} > {dead_widget} {{ content: url(data:image/png;base64,{base64_png}); "
        "flex: 0 1 auto; min-width: 0; width: auto; height: auto; }"
        "</style>"
    )


def _wrapped(pieces: list[str], joint: str, font: ImageFont.FreeTypeFont, room: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        if lines and font.getlength(lines[-1] + joint + piece) <= room:
            lines[-1] += joint + piece
        else:
            lines.append(piece)
    return lines
