"""A run that goes forward one frame at a time, such as a network's training."""

from collections.abc import Callable, Mapping
from typing import Any

from helpers.explorers.engine.arguments import ByName


class Animation:
    """`start(...)` makes a run, and `advance(run, ...)` moves it on by one frame.

    `advance` returns whether there is more to come. Both take the controls that they name. The run
    begins again when a control that `start` names is changed. An explorer opens, and resets, with
    `head_start` frames already played, so that its still picture has something to show.
    """

    def __init__(
        self, start: Callable[..., Any], advance: Callable[..., bool], *, head_start: int = 0
    ) -> None:
        self._start, self._advance, self._head_start = ByName(start), ByName(advance), head_start
        self._started_with: dict[str, Any] | None = None
        self._frames_due = head_start
        self.run: Any = None
        self.runs = 0
        self.playing = self.finished = False

    def play_or_pause(self) -> None:
        if self.finished:
            self.restart()
        self.playing = not self.playing

    def step(self) -> None:
        self.playing = False
        self._frames_due += 1

    def restart(self) -> None:
        self._started_with, self._frames_due, self.finished = None, 0, False

    def reset(self) -> None:
        self.restart()
        self.playing, self._frames_due = False, self._head_start

    def catch_up(self, values: Mapping[str, Any]) -> None:
        """Bring the run up to date with the controls and the buttons."""
        frames, self._frames_due = self._frames_due + self.playing, 0
        if self._started_with != self._start.wanted(values):
            self.run = self._start(values)
            self._started_with, self.finished = self._start.wanted(values), False
            self.runs += 1
        for _ in range(frames):
            if not self.finished and not self._advance(values, self.run):
                self.playing, self.finished = False, True
