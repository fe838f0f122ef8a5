"""line-to-net: open the course in JupyterLab, on a copy of your own."""

import argparse
import os
import sys
import sysconfig
from pathlib import Path

from helpers.course_files import NOTEBOOKS
from line_to_net.copying import copy_course

FIRST_LESSON = "00_start_here.ipynb"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="line-to-net",
        description="Copy the course into FOLDER and open lesson 00 in JupyterLab. "
        "Missing files are added, and none is overwritten.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default="my-course",
        metavar="FOLDER",
        type=Path,
        help="where your copy is kept (default: my-course)",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--lecturer", action="store_true", help="add solutions, guides and a worksheet"
    )
    options = parser.parse_args(arguments)
    folder = options.folder.expanduser().resolve()
    if folder.is_relative_to(NOTEBOOKS.resolve()):
        parser.error("an update would replace your work in that folder. Choose another.")
    try:
        added = copy_course(folder, lecturer=options.lecturer)
    except OSError as error:
        sys.exit(f"Cannot copy the course to {folder}: {error.strerror}. Choose another folder.")
    print(f"Your course is in {folder}. Files added: {len(added)}. Nothing was overwritten.")
    if options.lecturer:
        print("Start with lessons/README.md: right-click it, and choose Show Markdown Preview.")
    if not options.copy_only:
        print("Starting JupyterLab. Leave this window open while you work.", flush=True)
        _open_jupyterlab(folder)


def _open_jupyterlab(folder: Path) -> None:
    from jupyterlab.labapp import main as jupyterlab  # Slow to import.

    # JupyterLab's terminals then find line-to-net-report, however this command was started.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    jupyterlab(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            # In a container, root is the only account. Through sudo, JupyterLab still refuses.
            f"--ServerApp.allow_root={'SUDO_USER' not in os.environ}",
            # Lesson 15's upload is one message, and the default limit drops any over 10 MB.
            "--ServerApp.tornado_settings={'websocket_max_message_size': 210_000_000}",
        ]
    )
