"""Messages on standard error and, on a terminal, the progress of a batch that takes a while."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1


class Console:
    """The bar is drawn from the batch's own loop: a thread would stall behind the engine and upset fork."""

    def __init__(self, expected: Callable[[], int | None], done: int) -> None:
        self.expected = expected
        self.first = done
        self.is_terminal = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self.next_draw = monotonic() + QUIET_SECONDS
        self.bar: Progress | None = None
        self.is_drawn = False

    def say(self, message: str) -> None:
        self.clear()
        click.echo(message, err=True)

    def show(self, done: int) -> None:
        if not self.is_terminal or (monotonic() < self.next_draw and (self.is_drawn or not self.bar)):
            return
        self.bar = self.bar or _new_bar(self.first)
        self.bar.update(self.bar.task_ids[0], completed=done, total=self.expected())
        self.clear()
        self.bar.console.print(self.bar.get_renderable(), end="")
        self.is_drawn = True
        self.next_draw = monotonic() + REDRAW_SECONDS

    def clear(self) -> None:
        if self.bar and self.is_drawn:
            from rich.control import Control
            from rich.segment import ControlType

            self.bar.console.control(Control((ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)))
            self.is_drawn = False


def _new_bar(done: int) -> Progress:
    """It is never started: a live display hides the cursor, and Ctrl-C leaves no time to show it again."""
    from rich import console, progress

    bar = progress.Progress(
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        "{task.completed:,} puzzles",
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
    )
    bar.add_task("", total=None, completed=done)
    return bar
