"""A lesson's slides as one file, which needs no other file and no internet."""

from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined
from nbformat import NotebookNode

from helpers.languages import language
from helpers.text import tr
from line_to_net.slides.choosing import pieces_of, slides_of
from line_to_net.web.formulas import formula_style
from line_to_net.web.prose import blocks_of

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)


def decks(lessons: dict[str, NotebookNode]) -> dict[str, str]:
    """Each lesson's deck, by the same name. A lesson with no tags has none."""
    pieces = {name: pieces_of(notebook.cells) for name, notebook in lessons.items()}
    converted = iter(blocks_of(piece.markdown for each in pieces.values() for piece in each))
    made = {}
    for name, own in pieces.items():
        if slides := list(slides_of(own, list(islice(converted, len(own))))):
            made[name] = _TEMPLATES.get_template("deck.html").render(
                slides=slides, formula_style=formula_style(), language=language(), tr=tr
            )
    return made
