"""This module defines the callback interface of long jobs."""


class Progress:
    """This base class ignores all progress. In a subclass, an exception raised by either method cancels the job."""

    def advance(self, task: str, share_done: float) -> None:
        """Report that the fraction `share_done` of `task`, from 0 to 1, is complete."""

    def note(self, message: str) -> None:
        """Report a one-line `message` for the user, such as which file was skipped."""


NULL_PROGRESS = Progress()
