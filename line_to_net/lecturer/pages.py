"""The printable pages: a class's answer key, and the worksheet with its key."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from line_to_net.lecturer import answers
from line_to_net.lecturer.class_list import Student

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters["four"] = lambda value: f"{value:z.4f}".replace("-", "−")
_TEMPLATES.filters["short"] = lambda value: f"{round(value, 4):zg}".replace("-", "−")


def answer_key(students: list[Student]) -> str:
    kinds = (answers.regression, answers.backpropagation, answers.iris_study)
    cards = [(student, *(kind(student.seed) for kind in kinds)) for student in students]
    return _TEMPLATES.get_template("answer_key.html").render(cards=cards)


def worksheets(version: int = 1) -> dict[str, str]:
    """The worksheet and its key, by file name. Each version has other numbers."""
    work = {"line": answers.regression(version), "net": answers.backpropagation(version)}
    template = _TEMPLATES.get_template("worksheet.html")
    return {
        f"worksheet_{version}{'_key' * solved}.html": template.render(
            version=version, solved=solved, **work
        )
        for solved in (False, True)
    }
