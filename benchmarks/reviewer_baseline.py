"""The inputs that glossing takes in the Segmentation Mode and Transcription Mode of ELAN 7.0.

Segmentation Mode takes two key presses per sign by default. Its option "press to mark start, release to mark end" takes
one (`SegmentationPanel`). Both are reported. Each assumes that every edge is within 200 ms at the first attempt while
the video plays, so pausing, rewinding and correcting cost nothing. A change between the tiers of the two hands takes
one key press, and so does each recording.

Transcription Mode plays each segment and lists the controlled vocabulary (`TranscriptionTableEditBox`). Typing selects
the first entry with that prefix, in any case, and Enter commits it and opens the next segment. So a gloss takes the
characters that make it the first match, plus one. The vocabulary is sorted alphabetically, and accents are ignored as
they are on the review page. A gloss that is not in it is typed in full, and adding it costs nothing. Shortcut keys for
single entries are not used, because a key that is a shortcut can no longer be typed. The best case is an annotator who
also stops typing, and presses Down, wherever that takes fewer keys.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable
from typing import NamedTuple

from elan_signspot.review_app.completion import fold_text


class Baseline(NamedTuple):
    """A baseline is one way to use ELAN."""

    name: str
    segmentation_input_count: int
    uses_down_key: bool


BASELINES = (
    Baseline("ELAN", segmentation_input_count=2, uses_down_key=False),
    Baseline("ELAN, held key", segmentation_input_count=1, uses_down_key=False),
    Baseline("ELAN, held key and Down", segmentation_input_count=1, uses_down_key=True),
)


class ControlledVocabulary:
    """This is the list of `glosses` in Transcription Mode."""

    def __init__(self, glosses: Iterable[str]) -> None:
        self._entries = sorted(set(map(fold_text, glosses)))

    def enter_gloss(self, gloss: str, *, uses_down_key: bool) -> int:
        """Return the number of key presses that enter `gloss`, including Enter, and add it if it is new."""
        entry = fold_text(gloss)
        index = bisect_left(self._entries, entry)
        if self._entries[index : index + 1] != [entry]:
            insort(self._entries, entry)
            return len(gloss) + 1
        key_counts = []
        for length in range(1, len(entry) + 1):
            down_count = index - bisect_left(self._entries, entry[:length])
            if uses_down_key or not down_count:
                key_counts.append(length + down_count)
        return min(key_counts) + 1
