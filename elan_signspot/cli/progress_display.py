"""Show progress bars, notes and errors on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress

if TYPE_CHECKING:
    import rich.progress

# The remaining time is estimated from this period. Rich's default of 30 s is too short for a job that takes hours.
_SPEED_ESTIMATE_PERIOD_S = 1800


class _TerminalProgress(Progress):
    """Forwards progress to a rich display."""

    def __init__(self, display: rich.progress.Progress) -> None:
        self._display = display
        self._task_ids: dict[str, rich.progress.TaskID] = {}

    def advance(self, task: str, share_done: float) -> None:
        """Update the bar of `task`. Tasks whose names start with the same word share one bar."""
        first_word, _, _ = task.partition(" ")
        if first_word not in self._task_ids:
            self._task_ids[first_word] = self._display.add_task(task, total=1)
        self._display.update(self._task_ids[first_word], description=task, completed=share_done)
        if share_done >= 1:
            self._display.remove_task(self._task_ids.pop(first_word))

    def note(self, message: str) -> None:
        """Print `message` above the bars."""
        self._display.console.out(message, highlight=False)


@contextmanager
def open_progress_display() -> Iterator[Progress]:
    """Yield a Progress that writes to standard error. A SignSpotError becomes one line there, and exit status 1."""
    # Importing rich at module level would double the run time of `signspot --help`.
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    display = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        speed_estimate_period=_SPEED_ESTIMATE_PERIOD_S,
    )
    try:
        with display:
            yield _TerminalProgress(display)
    except SignSpotError as error:
        raise click.ClickException(str(error)) from error
