"""A page for each student, with what our checks said of their answers."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from helpers.exercises.feedback import Feedback
from helpers.text import number, tr
from line_to_net.lecturer.marking.marks import Marked, is_own, label
from line_to_net.lecturer.marking.placing import MOODLE
from line_to_net.lecturer.marking.running import Result
from line_to_net.lecturer.marking.weights import total_of
from line_to_net.lecturer.pages import render


def feedback_files(
    marked: Sequence[Marked], weights: Mapping[int, Mapping[str, int]]
) -> dict[str, bytes]:
    """The pages by file name, and moodle.zip with those of the files that came from Moodle."""
    files = {}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for each in marked:
            lesson = each.submission.lesson
            boxes = [
                _box(name, result, weights[lesson][name]) for name, result in each.results.items()
            ]
            total = total_of(each, weights[lesson])
            page = render("feedback.html", marked=each, total=total, boxes=boxes)
            who = re.sub(r"\W+", "_", f"{each.student.number} {each.student.name}")[:60].strip("_")
            files[name := f"{lesson:02}_{who}.html"] = page.encode(errors="replace")
            if folder := MOODLE.search(str(each.submission.file)):
                # Moodle needed the last underscore until 4.1, and still accepts it.
                archive.writestr(f"{folder[0]}_/{name}", files[name])
    return files | ({"moodle.zip": packed.getvalue()} if archive.namelist() else {})


def _box(name: str, result: Result, weight: int) -> tuple[str, str, Markup]:
    earned = tr("{mark} of {most}", mark=number(round(weight * result.mark, 2), "g"), most=weight)
    # The heading of own numbers counts the right steps, and carried steps earn marks too.
    said = Feedback("" if is_own(name) else result.heading, result.text, verdict=result.verdict)
    return label(name), earned if weight else tr("not counted"), Markup(said._repr_html_())
