"""Accuracy of hand assignment: on DGS's right and left tiers, on mirrored DGS, and on concatenated isolated signs.

python -m benchmarks.hands
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.splits import DATA_DIRECTORY, get_dgs_split, load_recordings
from elan_signspot.core.annotation import Hand
from elan_signspot.core.track import MIRRORED_INDICES, Track
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import convert_to_track
from elan_signspot.formats.eaf import Eaf
from elan_signspot.training.isolated_signs import read_isolated_signs
from elan_signspot.training.synthesis import synthesize_sentence

OPPOSITE_HAND = {Hand.RIGHT: Hand.LEFT, Hand.LEFT: Hand.RIGHT, Hand.BOTH: Hand.BOTH}
DGS_TIER_BY_HAND = {Hand.RIGHT: "Lexem_Gebärde_r_A", Hand.LEFT: "Lexem_Gebärde_l_A"}
ISOLATED_SIGN_COUNT = 2000


def count_hand_assignments(eaf_paths: Sequence[Path], is_mirrored: bool = False) -> Counter[tuple[Hand, Hand]]:
    """Return the confusion counts of (annotated hand, predicted hand) for the DGS recordings `eaf_paths`.

    A sign that is predicted as two-handed counts for the dominant hand, on whose tier DGS glosses it.
    """
    counts = Counter()
    for recording in load_recordings(eaf_paths):
        eaf = Eaf.from_file(recording.path)
        motion = _mirror_motion(recording.motion) if is_mirrored else recording.motion
        for hand, tier_name in DGS_TIER_BY_HAND.items():
            annotated_hand = OPPOSITE_HAND[hand] if is_mirrored else hand
            annotations = eaf.read_annotations(tier_name)
            spans = motion.convert_to_frames(annotations).select_rows(motion.find_usable_spans(annotations))
            for predicted_hand in motion.classify_hands(spans):
                tier_hand = motion.dominant_hand if predicted_hand is Hand.BOTH else predicted_hand
                counts[annotated_hand, tier_hand] += 1
    return counts


def _mirror_motion(motion: SignerMotion) -> SignerMotion:
    mirrored_points_px = motion.track.points_px[:, MIRRORED_INDICES] * np.float32([-1, 1])
    return SignerMotion(Track(mirrored_points_px, media_digest=""))


def print_dgs_results() -> None:
    """Print how many DGS tokens of each hand are assigned to that hand."""
    split = get_dgs_split()
    for subset_name, eaf_paths in {"references": split.reference_paths, "test": split.test_paths}.items():
        for is_mirrored in (False, True):
            counts = count_hand_assignments(eaf_paths, is_mirrored)
            cells = [
                f"{hand} {counts[hand, hand]} of {counts[hand, hand] + counts[hand, OPPOSITE_HAND[hand]]}"
                for hand in DGS_TIER_BY_HAND
            ]
            suffix = ", mirrored" if is_mirrored else ""
            print(f"DGS {subset_name}{suffix}:", ", ".join(cells))


def print_isolated_sign_results() -> None:
    """Print the fractions of two-handed and of one-handed signs that are assigned to both hands."""
    signs = read_isolated_signs(DATA_DIRECTORY / "isolated")
    rng = np.random.default_rng(0)
    sentence = synthesize_sentence(signs, rng.integers(len(signs.labels), size=ISOLATED_SIGN_COUNT), rng)
    predicted_hands = SignerMotion(convert_to_track(sentence.skeleton)).classify_hands(sentence.spans)
    is_predicted_two_handed = np.equal(predicted_hands, Hand.BOTH)
    print(
        "Concatenated isolated signs assigned to both hands:"
        f" {is_predicted_two_handed[sentence.is_two_handed].mean():.2f} of two-handed signs,"
        f" {is_predicted_two_handed[~sentence.is_two_handed].mean():.2f} of one-handed signs"
    )


def main() -> None:
    """Print the results of both experiments."""
    print_dgs_results()
    print_isolated_sign_results()


if __name__ == "__main__":
    main()
