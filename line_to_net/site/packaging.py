"""What hosted notebooks install: the running course, less all that only its commands need."""

import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from helpers.course_files import LESSONS, NOTEBOOKS
from helpers.exercise_names import EARLIER_RELEASES
from helpers.new_files import write_new
from helpers.text import tr

# A saved notebook outlives a wheel's name, so it names one of these.
REQUIREMENTS, REPORT_REQUIREMENTS = "requirements.txt", "requirements-report.txt"
_FOR_COMMANDS = re.compile(r"(jupyterlab|nbval|psutil)\b|.*\bextra ==")
_FOR_REPORTS = re.compile(r"(pypandoc-binary|python-docx|xlsxwriter)\b")
_LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*", "course", "guide*.md")


def publish_package(folder: Path, url: str) -> None:
    """Put today's course at every address from which a hosted notebook has ever installed it."""
    own = f"{distribution('line-to-net').version}+hosted"  # pip won't take it for the whole course.
    for version in (own, *EARLIER_RELEASES["hosted_wheels"]):
        with TemporaryDirectory() as unpacked:
            _copy_course(Path(unpacked))
            for name, text in _metadata(version).items():
                write_new(Path(unpacked, f"line_to_net-{version}.dist-info", name), text.encode())
            run_module("wheel", "pack", unpacked, "-d", folder)
    wheel = f"{url}/line_to_net-{quote(own)}-py3-none-any.whl"
    write_new(folder / REQUIREMENTS, f"line-to-net @ {wheel}\n".encode())
    write_new(folder / REPORT_REQUIREMENTS, f"line-to-net[report] @ {wheel}\n".encode())


def _copy_course(folder: Path) -> None:
    for package in ("helpers", "line_to_net"):
        shutil.copytree(str(files(package)), folder / package, ignore=_LEFT_OUT)
    course = folder / "helpers" / "course"
    for lesson in LESSONS.glob("[0-9]*/"):
        shutil.copytree(lesson, course / "lessons" / lesson.name, ignore=_LEFT_OUT)
    for file in NOTEBOOKS.rglob("[0-9]*.ipynb"):  # Hints and the export read only their text.
        notebook = json.loads(file.read_bytes())
        for cell in notebook["cells"]:
            cell.get("outputs", []).clear()
        write_new(course / "notebooks" / file.relative_to(NOTEBOOKS), json.dumps(notebook).encode())


def _metadata(version: str) -> dict[str, str]:
    whole = distribution("line-to-net")
    lines = ["Metadata-Version: 2.1", "Name: line-to-net", f"Version: {version}"]
    lines += [f"Requires-Python: {whole.metadata['Requires-Python']}", "Provides-Extra: report"]
    for needed in whole.requires or []:
        if _FOR_REPORTS.match(needed):
            lines.append(f"Requires-Dist: {needed}; extra == 'report'")
        elif not _FOR_COMMANDS.match(needed):
            lines.append(f"Requires-Dist: {needed}")
    return {
        "METADATA": "\n".join(lines) + "\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "LICENSE": whole.read_text("licenses/LICENSE") or "",
        "entry_points.txt": "[console_scripts]\nline-to-net-report = line_to_net.export:main\n",
    }


def run_module(module: str, *arguments: str | Path) -> None:
    command = [sys.executable, "-X", "utf8", "-m", module, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        problem = tr("The website was not built, because {program} failed.", program=module)
        raise ValueError(f"{done.stdout}{done.stderr}\n{problem}")
