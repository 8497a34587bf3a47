"""Refusals of pairing validation on the reference recordings: correctly paired, shifted, and with another's glosses.

python -m benchmarks.alignment
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.splits import get_broadcasts_split, get_dgs_split, get_narratives_split, load_recordings
from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.dataset.pairing_validation import validate_pairing

# Only the glosses in this many seconds from the first one are retained. None retains all.
GLOSSED_DURATIONS_S = (15, 30, 60, None)
SHIFTS_MS = (200, 500, -1000, 3000, -10_000)


def select_first_tokens(recording: TrackedRecording, duration_s: int | None) -> Sequence[Annotation]:
    """Return the tokens of `recording` that end within `duration_s` of the start of the first."""
    tokens = recording.signer.tokens
    if duration_s is None:
        return tokens
    return [token for token in tokens if token.end_ms <= tokens[0].start_ms + 1000 * duration_s]


def find_refusal(recording: TrackedRecording, tokens: Sequence[Annotation], shift_ms: int = 0) -> str:
    """Return the error for `tokens` on the motion of `recording` after adding `shift_ms`, or "" if there is none."""
    shifted_tokens = [Annotation(token.start_ms + shift_ms, token.end_ms + shift_ms, token.value) for token in tokens]
    signer = replace(recording.signer, tokens=tuple(shifted_tokens))
    try:
        validate_pairing(recording.path, signer, recording.motion, other_motions=None)
    except SignSpotError as error:
        return str(error)
    return ""


def main() -> None:
    """Print the number of refused recordings for each duration and kind of error, and the error of named offsets."""
    splits = [get_narratives_split(), get_broadcasts_split(), get_dgs_split()]
    recordings = load_recordings([path for split in splits for path in split.reference_paths])
    print(f"Refused, of {len(recordings)}: glossed seconds, correct, shifted by {SHIFTS_MS} ms, another recording")
    offset_errors_ms = []
    for duration_s in GLOSSED_DURATIONS_S:
        all_tokens = [select_first_tokens(recording, duration_s) for recording in recordings]
        counts = []
        for shift_ms in (0, *SHIFTS_MS):
            refusals = list(map(find_refusal, recordings, all_tokens, [shift_ms] * len(recordings), strict=True))
            counts.append(sum(map(bool, refusals)))
            corrections_ms = re.findall(r"annotations by (\S+) ms", " ".join(refusals))
            offset_errors_ms += [abs(shift_ms + int(correction_ms)) for correction_ms in corrections_ms]
        other_tokens = [*all_tokens[1:], all_tokens[0]]
        counts.append(sum(map(bool, map(find_refusal, recordings, other_tokens, strict=True))))
        print(duration_s or "all", *counts, sep="\t", flush=True)
    close_count = sum(error_ms <= 200 for error_ms in offset_errors_ms)
    print(f"Named offsets within 200 ms of the shift: {close_count} of {len(offset_errors_ms)}")


if __name__ == "__main__":
    main()
