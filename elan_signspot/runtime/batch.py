"""This module applies a function to many inputs, so that one bad input does not stop the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from elan_signspot.core.errors import FatalError, IncompleteError, SignSpotError
from elan_signspot.core.progress import Progress


@dataclass(frozen=True)
class BatchResult[T]:
    """A batch has one result for each input that succeeded, and one error for each that failed."""

    results: list[T]
    errors: list[SignSpotError]

    def require_complete(self) -> list[T]:
        """Return the results, or raise IncompleteError if any input failed."""
        if self.errors:
            raise IncompleteError(self.results, self.errors)
        return self.results


def process_each[I, T](inputs: Sequence[I], function: Callable[[I], T], progress: Progress) -> BatchResult[T]:
    """Call `function` on each of `inputs`, and report each SignSpotError to `progress`.

    A FatalError, or the error of a single input, is raised instead.
    """
    batch = BatchResult[T]([], [])
    for argument in inputs:
        try:
            batch.results.append(function(argument))
        except SignSpotError as error:
            if len(inputs) == 1 or isinstance(error, FatalError):
                raise
            batch.errors.append(error)
            progress.note(f"Skipped {error}")
    return batch


@dataclass(frozen=True)
class SkipLog:
    """This log records what a command leaves out, and reports each entry to `progress`."""

    progress: Progress
    messages: list[str] = field(default_factory=list)

    def record_skip(self, subject: object, reason: str) -> None:
        """Record that `subject` is skipped. `reason` starts in lower case, and has no final period."""
        message = f"{subject}: {reason}."
        self.messages.append(message)
        self.progress.note(f"Skipped {message}")

    def process_each[I, T](self, inputs: Sequence[I], function: Callable[[I], T]) -> list[T]:
        """Return the results of `function` on `inputs`, and record each failure. Raise if every input fails."""
        batch = process_each(inputs, function, self.progress)
        self.messages.extend(map(str, batch.errors))
        if batch.errors and not batch.results:
            first_error = batch.errors[0]
            problem = f"all {len(inputs)} inputs were skipped, starting with this file"
            raise SignSpotError(first_error.subject, problem, first_error.remedy)
        return batch.results
