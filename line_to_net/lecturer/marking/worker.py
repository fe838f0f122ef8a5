"""Runs one submission's steps in this process, and writes a line as each one ends."""

import gc
import json
import os
import sys
from pathlib import Path
from typing import Any

import matplotlib.font_manager  # noqa: F401  It may have to list the fonts, and save the list.
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from helpers.languages import speaking
from helpers.text import tr
from line_to_net.lecturer.marking.guard import confine_to


class _QuietShell(InteractiveShell):
    def showtraceback(self, *args: Any, **options: Any) -> None:
        """Nobody reads it, and it is slow to lay out."""


def main(job_file: Path, log_file: Path) -> None:
    job = json.loads(job_file.read_bytes())
    gc.disable()  # Imports make no garbage, and looking for it takes a tenth of the time.
    shell = _QuietShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    # The checks watch the cells that run, so the shell has to exist first.
    from helpers.exercises import own_numbers_check as own
    from helpers.exercises.catalogue import exercises_of
    from helpers.exercises.checking import assess
    from helpers.exercises.feedback import Verdict

    def judge(exercise: str) -> list[Any]:
        """The fields of a Result."""
        answers = [shell.user_ns.get(name, ...) for name in job["answers"][exercise]]
        if not exercise.endswith(".own"):
            said = assess(exercise, *answers)
            return [
                said.verdict,
                said.heading,
                said.text,
                said.cause,
                int(said.verdict is Verdict.RIGHT),
            ]
        work = job["lesson"], job["student"], *answers
        said, carried = own.own_feedback(*work), len(own.carried_on(*work))
        right = list(own.assess_own_numbers(*work).values()).count(Verdict.RIGHT)
        shares = (right + carried) / len(answers), carried / len(answers)
        given = map(own.numbers_of, own.own_steps(*work[:2]), answers)
        numbers = [number for step in given for number in step.flat]
        return [said.verdict, said.heading, said.text, said.cause, *shares, numbers]

    with log_file.open("w", encoding="utf-8", buffering=1) as log:
        with speaking(job["language"]):
            exercises_of(job["lesson"])  # Loaded now, or it would use up the student's time.
            reason = tr("An answer may not change other files, start programs or use the network.")
        gc.freeze()
        gc.enable()
        confine_to(Path.cwd(), reason)
        log.write("[]\n")
        for code, exercise in job["steps"]:
            if not exercise:
                shell.run_cell(code, store_history=True)
            with speaking(job["language"]):  # The lecturer's, whatever the notebook has set.
                log.write(json.dumps(judge(exercise) if exercise else []) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
    os._exit(0)  # An answer may have left a thread running.
