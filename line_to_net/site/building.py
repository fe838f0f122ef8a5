"""The whole website: each language's pages, notebooks and slides, and the wheel."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from bs4 import Tag

from helpers.course_files import COURSE, in_language, notebook_folder
from helpers.languages import language, languages, speaking
from helpers.new_files import write_new
from helpers.text import tr
from line_to_net.carrying.notebooks import to_bytes
from line_to_net.copying import fresh_lessons
from line_to_net.site.home import animation, home_page
from line_to_net.site.hosted import colab_address, hosted_notebook
from line_to_net.site.lesson_page import Page, lesson_page
from line_to_net.site.packaging import publish_package
from line_to_net.site.sphinx_project import HOME, build_pages, course_title, language_link
from line_to_net.slides.deck import decks
from line_to_net.web.prose import blocks_of, parsed

_ENTRANCE = """<!DOCTYPE html>
<html lang="{language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>{title}</title>
<style>body {{ font: 1.25rem/1.5 system-ui, sans-serif; margin: 8vh 1rem; text-align: center }}
a {{ display: block; padding: 1rem }} img {{ height: auto; max-width: 100% }}</style></head>
<body><main><h1>{title}</h1>{animation}{links}</main></body></html>
"""


@dataclass(frozen=True)
class Site:
    url: str = ""  # With no slash at the end. Without one, there are no hosted notebooks.
    github: str = ""  # OWNER/REPOSITORY
    solutions: bool = False


def build_site(folder: Path, site: Site) -> None:
    editions = [code for code in languages() if notebook_folder(code).is_dir()]
    if site.url:
        publish_package(folder, site.url)
    for code in editions:
        with speaking(code):
            _build_edition(folder, site, editions)
    links = "".join(language_link(code, f"{code}/{HOME}.html") for code in editions)
    entrance = _ENTRANCE.format(
        language=language(),
        title=escape(course_title()),
        links=links,
        animation=animation(f"{language()}/")[0],
    )
    write_new(folder / "index.html", entrance.encode())
    write_new(folder / ".nojekyll", b"")  # Or GitHub would hide Sphinx's _static folder.


def _build_edition(folder: Path, site: Site, editions: list[str]) -> None:
    code = language()
    lessons = fresh_lessons(notebook_folder(code))
    slides = decks({file.stem: notebook for file, notebook in lessons.items()})
    for name, deck in slides.items():
        write_new(folder / "slides" / code / f"{name}.html", deck.encode())
    pages = {
        file.stem: lesson_page(file.stem, notebook, solutions=site.solutions)
        for file, notebook in lessons.items()
    }
    pages[HOME] = home_page(pages, _how_to_run(site))
    for file, notebook in lessons.items():
        pages[file.stem].blocks.insert(1, _offers(file.stem, site, has_slides=file.stem in slides))
        if site.url:
            hosted = hosted_notebook(notebook, site.url)
            write_new(folder / "notebooks" / code / file, to_bytes(hosted))
    glossary = in_language(COURSE / "docs" / "glossary.md", code)
    if glossary.is_file():
        pages["glossary"] = _glossary(glossary, [file.stem for file in lessons])
    build_pages(pages, folder / code, editions)


def _glossary(file: Path, names: list[str]) -> Page:
    """Each term links to the lesson that teaches it."""
    blocks = blocks_of([file.read_text(encoding="utf-8")])[0]
    by_number = {name[:2]: name for name in names}
    for table in (block for block in blocks if block.name == "table"):
        table["class"] = "glossary"
        for column, code in enumerate(("en", "id"), 1):  # A screen reader changes its voice.
            for term in table.select(f"td:nth-child({column})"):
                term["lang"] = code
        for cell in table.select("td:last-child"):
            if name := by_number.get(cell.text):
                cell.contents[0].replace_with(parsed(f'<a href="{name}.html">{cell.text}</a>'))
    return Page(blocks)


def _offers(name: str, site: Site, *, has_slides: bool) -> Tag:
    def link(address: str, label: str, more: str = "") -> str:
        return f'<a href="{escape(address)}"{more}>{escape(label)}</a>'

    links = []
    if site.github:
        links.append(link(colab_address(site.github, name), tr("Open in Colab")))
    if site.url:
        notebook = f"../notebooks/{language()}/{name}.ipynb"
        links.append(link(notebook, tr("Download the notebook"), " download"))
    if has_slides:
        links.append(link(f"../slides/{language()}/{name}.html", tr("Slides")))
    return parsed(f'<p class="offers">{" ".join(links)}</p>').select("p")[0]


def _how_to_run(site: Site) -> str:
    if site.github:
        return tr("Press **Open in Colab** at the top of a lesson, and run the first cell.")
    if site.url:
        return tr(
            "Press **Download the notebook** at the top of a lesson. In Google Colab, choose "
            "**File → Upload notebook**, and run the first cell."
        )
    return tr("Ask your lecturer for the notebooks.")
