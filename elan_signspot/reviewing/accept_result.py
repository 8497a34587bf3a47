"""Count what `accept` has written and skipped."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.reviewing.gloss_writer import Conflict


@dataclass
class AcceptResult:
    """The result of `accept`. Its string form is a summary for the user."""

    output: Path
    backup: Path | None = None
    is_written: bool = False
    accepted: Counter[str] = field(default_factory=Counter)
    """The number of accepted glosses by review status: confirmed, corrected or bulk."""
    conflicts: list[Conflict] = field(default_factory=list)
    left: Counter[str] = field(default_factory=Counter)
    """The number of skipped annotations by reason, excluding conflicts. The keys are part of the public API."""
    files: list[AcceptResult] = field(default_factory=list)
    """For a directory or a table, the result for each EAF. The other fields then hold the totals."""

    @classmethod
    def from_files(cls, input_path: Path, files: list[AcceptResult]) -> Self:
        """Return the totals of `files`. Unless there is exactly one, `output` is `input_path` and `backup` is None."""
        return cls(
            output=files[0].output if len(files) == 1 else input_path,
            backup=files[0].backup if len(files) == 1 else None,
            is_written=any(file.is_written for file in files),
            accepted=sum((file.accepted for file in files), Counter[str]()),
            conflicts=[conflict for file in files for conflict in file.conflicts],
            left=sum((file.left for file in files), Counter[str]()),
            files=files,
        )

    def __str__(self) -> str:
        summary = "Nothing to accept."
        if self.accepted:
            total = self.accepted.total()
            counts = ", ".join(
                f"{count} {'in bulk' if status == ReviewStatus.BULK else status}"
                for status, count in self.accepted.items()
            )
            summary = f"Accepted {total} {'gloss' if total == 1 else 'glosses'} ({counts})."
        if self.conflicts:
            summary += f" Skipped {len(self.conflicts)} because of conflicts on the gloss tiers."
        return summary
