"""Pictures that are stored in a notebook or sent to a phone."""

import io

from PIL import Image


def small_png(picture: Image.Image) -> bytes:
    """In 256 colours, which are enough for a figure."""
    file, colours = io.BytesIO(), picture.convert("RGB")
    colours.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, "png")
    return file.getvalue()
