"""This module defines the errors that are shown to users."""

from collections.abc import Sequence
from os import PathLike
from typing import Self


class SignSpotError(Exception):
    """This error reports bad input or a missing resource, on one line: "SUBJECT: PROBLEM. REMEDY."

    `subject` is the file, or else the option. `problem` states one cause, starting in lower case, and `remedy` is an
    imperative sentence. Neither has a final period.
    """

    def __init__(self, subject: str | PathLike[str], problem: str, remedy: str) -> None:
        super().__init__(subject, problem, remedy)
        self.subject = subject
        self.problem = problem
        self.remedy = remedy

    def __str__(self) -> str:
        return " ".join(f"{self.subject}: {self.problem}. {self.remedy}.".splitlines())


class FatalError(SignSpotError):
    """This error would recur for every input, so it ends a batch instead of skipping one file."""


class IncompleteError(SignSpotError):
    """This error reports that some inputs failed with `errors`. `results` are those of the other inputs."""

    def __init__(self, results: Sequence[object], errors: Sequence[SignSpotError]) -> None:
        input_count = len(errors) + len(results)
        problem = f"{len(errors)} of {input_count} inputs failed, starting with this file"
        super().__init__(errors[0].subject, problem, errors[0].remedy)
        self.results = results
        self.errors = errors

    def __reduce__(self) -> tuple[type[Self], tuple[Sequence[object], Sequence[SignSpotError]]]:
        # By default, pickle would call the constructor with the base class's arguments.
        return type(self), (self.results, self.errors)
