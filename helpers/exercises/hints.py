"""Hints, one at a time. The last one is the solution in the lesson's source."""

from collections import Counter

from IPython.display import display

from helpers.exercises.catalogue import find
from helpers.exercises.feedback import Feedback
from helpers.exercises.solutions import worked_solution

_asked: Counter[str] = Counter()


def hint(number: str) -> None:
    """Show the next hint for an exercise. Run it again for another."""
    hints, title = find(number).hints, f"Exercise {number}"
    place = _asked[number] % (len(hints) + 1)
    _asked[number] += 1
    if place == len(hints):
        advice = "Read it, hide it, and then write it yourself."
        display(Feedback(title, "worked solution", advice, worked_solution(number)))
    else:
        following = "another hint" if place + 1 < len(hints) else "the worked solution"
        text = f"{hints[place]} (Run this again for {following}.)"
        display(Feedback(title, f"hint {place + 1} of {len(hints)}", text))
