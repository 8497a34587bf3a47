"""Synthetic signing with known ground truth. `python -m examples.generate` rebuilds story.mp4 and story.eaf.

The six signs are invented and belong to no real sign language.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pympi import Eaf

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import FRAME_MS
from elan_signspot.formats.video import write_video
from examples.cartoon import draw_signer
from examples.skeleton import compute_landmarks, make_posture

FRAME_RATE_HZ = 1000 / FRAME_MS


@dataclass(frozen=True, eq=False)
class Sign:
    """A sign moves the right hand through `postures` at even intervals. If it is two-handed, the left mirrors it."""

    duration_ms: int
    postures: Sequence[Floats]
    is_two_handed: bool = False


@dataclass(frozen=True)
class Token:
    """A token is one occurrence of a sign, without the transitions before and after it."""

    gloss: str
    start_ms: int
    end_ms: int
    is_two_handed: bool


@dataclass(frozen=True, eq=False)
class Performance:
    """A performance holds the true landmarks, shape (frame_count, 67, 2) as in a `Track`, and the true tokens."""

    points_px: Floats
    tokens: tuple[Token, ...]


@dataclass(frozen=True, eq=False)
class _Keyframe:
    """A keyframe fixes both hands' postures at `time_ms`."""

    time_ms: float
    left_posture: Floats
    right_posture: Floats


_OPEN_HAND = (0, 0, 0, 0, 0, 1)
_FLAT_HAND = (0.3, 0, 0, 0, 0, 0.1)
_RELAXED_HAND = (0.2, 0.15, 0.15, 0.15, 0.15, 0.5)
_INDEX_HAND = (1, 0, 1, 1, 1, 0)
_V_HAND = (1, 0, 0, 1, 1, 1)
_Y_HAND = (0, 1, 1, 1, 0, 1)
_CLAW_HAND = (0.4, 0.6, 0.6, 0.6, 0.6, 1)
_REST_POSTURE = make_posture(-66, 288, 135, _RELAXED_HAND, turn_deg=180)

SIGNS = {
    "HELLO": Sign(660, [make_posture(-105, 145, 10, _OPEN_HAND), make_posture(-135, 145, -25, _OPEN_HAND)] * 2),
    "THINK": Sign(520, [make_posture(-78, 135, 22, _INDEX_HAND), make_posture(-96, 105, 0, _INDEX_HAND)]),
    "WALK": Sign(620, [make_posture(x, y, 15, _V_HAND) for x, y in ((-40, 225), (-75, 200), (-110, 225), (-145, 200))]),
    "FRIEND": Sign(560, [make_posture(x, y, 30, _Y_HAND) for x, y in ((-50, 210), (-10, 225), (-45, 245))]),
    "HOUSE": Sign(
        680,
        [make_posture(x, y, lean, _FLAT_HAND) for x, y, lean in ((-54, 222, 35), (-100, 232, 5), (-100, 262, 0))],
        is_two_handed=True,
    ),
    "SUN": Sign(
        580, [make_posture(-70, 225, 0, _CLAW_HAND), make_posture(-140, 175, -25, _OPEN_HAND)], is_two_handed=True
    ),
}

# story.eaf glosses the first three sentences, which contain every sign twice. The other three are to be spotted.
STORY = (
    ("HELLO", "FRIEND", "WALK", "HOUSE"),
    ("THINK", "SUN", "WALK", "FRIEND"),
    ("HOUSE", "THINK", "HELLO", "SUN"),
    ("FRIEND", "THINK", "HOUSE", "WALK"),
    ("SUN", "HELLO", "HOUSE", "FRIEND"),
    ("WALK", "SUN", "THINK", "HELLO"),
)

_SIGN_TRANSITION_MS = 200
# Longer than a transition between signs, because the rest position is further away.
_REST_TRANSITION_MS = 320
_SENTENCE_GAP_MS = 1000
_DURATION_JITTER_FRACTION = 0.1
_POSITION_JITTER_PX = 6

_RIGHT_HAND_TIER = "GlossR S1"
_LEFT_HAND_TIER = "GlossL S1"


def perform_sentences(
    sentences: Iterable[Iterable[str]], seed: int = 0, signs: Mapping[str, Sign] = SIGNS
) -> Performance:
    """Animate `sentences` of glosses from `signs`. `seed` determines each token's duration and position jitter."""
    rng = np.random.default_rng(seed)
    tokens: list[Token] = []
    keyframes = [_make_rest_keyframe(0)]
    start_ms = _SENTENCE_GAP_MS // 2
    for sentence in sentences:
        keyframes.append(_make_rest_keyframe(start_ms - _REST_TRANSITION_MS))
        end_ms = start_ms
        for gloss in sentence:
            sign = signs[gloss]
            end_ms = start_ms + round(sign.duration_ms * (1 + _DURATION_JITTER_FRACTION * rng.uniform(-1, 1)))
            token = Token(gloss=gloss, start_ms=start_ms, end_ms=end_ms, is_two_handed=sign.is_two_handed)
            tokens.append(token)
            keyframes += _make_sign_keyframes(sign, token, rng)
            start_ms = end_ms + _SIGN_TRANSITION_MS
        keyframes.append(_make_rest_keyframe(end_ms + _REST_TRANSITION_MS))
        start_ms = end_ms + _SENTENCE_GAP_MS
    duration_ms = start_ms - _SENTENCE_GAP_MS // 2
    return Performance(_render_keyframes(keyframes, duration_ms), tuple(tokens))


def perform_story() -> Performance:
    """Return the performance that story.mp4 shows."""
    return perform_sentences(STORY)


def _make_rest_keyframe(time_ms: float) -> _Keyframe:
    return _Keyframe(time_ms, _REST_POSTURE, _REST_POSTURE)


def _make_sign_keyframes(sign: Sign, token: Token, rng: np.random.Generator) -> list[_Keyframe]:
    """Distribute the postures of `sign` evenly over `token`, all displaced by one random offset."""
    postures = np.array(sign.postures)
    postures[:, :2] += _POSITION_JITTER_PX * rng.uniform(-1, 1, 2)
    times_ms = np.linspace(token.start_ms, token.end_ms, len(postures))
    return [
        _Keyframe(time_ms, left_posture=posture if sign.is_two_handed else _REST_POSTURE, right_posture=posture)
        for time_ms, posture in zip(times_ms, postures, strict=True)
    ]


def _render_keyframes(keyframes: Sequence[_Keyframe], duration_ms: int) -> Floats:
    """Return the landmarks of every frame up to `duration_ms`, shape (frame_count, 67, 2)."""
    frame_times_ms = np.arange(0, duration_ms, FRAME_MS)
    key_times_ms = np.array([keyframe.time_ms for keyframe in keyframes])
    left_postures = np.array([keyframe.left_posture for keyframe in keyframes])
    right_postures = np.array([keyframe.right_posture for keyframe in keyframes])
    return compute_landmarks(
        _interpolate_postures(key_times_ms, left_postures, frame_times_ms),
        _interpolate_postures(key_times_ms, right_postures, frame_times_ms),
    )


def _interpolate_postures(key_times_ms: Floats, postures: Floats, frame_times_ms: Floats) -> Floats:
    """Interpolate `postures` (keyframe_count, 10) to (frame_count, 10) with smoothstep easing between keyframes."""
    fractions, whole_parts = np.modf(np.interp(frame_times_ms, key_times_ms, np.arange(len(key_times_ms))))
    key_indices = whole_parts.astype(int)
    previous_postures = postures[key_indices]
    next_postures = postures.take(key_indices + 1, axis=0, mode="clip")
    weights = fractions**2 * (3 - 2 * fractions)
    return previous_postures + weights[:, None] * (next_postures - previous_postures)


def render_video(performance: Performance, path: Path) -> None:
    """Write `performance` to the MP4 file at `path`."""
    images = ((index * FRAME_MS, draw_signer(points_px)) for index, points_px in enumerate(performance.points_px))
    write_video(path, images, FRAME_RATE_HZ)


def write_eaf(tokens: Iterable[Token], video_path: Path) -> None:
    """Write `tokens` to an EAF beside `video_path`. The output does not depend on the date or on the directory."""
    eaf = Eaf(author="")
    eaf.adocument["DATE"] = "2027-01-01T00:00:00+00:00"
    eaf.add_linked_file(f"file:///{video_path.name}", f"./{video_path.name}", "video/mp4")
    eaf.remove_tier("default")
    eaf.add_tier(_RIGHT_HAND_TIER, part="cartoon")
    eaf.add_tier(_LEFT_HAND_TIER, part="cartoon")
    for token in tokens:
        eaf.add_annotation(_RIGHT_HAND_TIER, token.start_ms, token.end_ms, token.gloss)
        if token.is_two_handed:
            eaf.add_annotation(_LEFT_HAND_TIER, token.start_ms, token.end_ms, token.gloss)
    # pympi leaves this at zero, and ELAN derives new annotation IDs from it.
    eaf.properties = [("lastUsedAnnotationId", eaf.maxaid)]
    eaf_path = video_path.with_suffix(".eaf")
    # pympi would rename an existing file to .bak.
    eaf_path.unlink(missing_ok=True)
    eaf.to_file(eaf_path)


def main() -> None:
    """Rebuild story.mp4 and story.eaf in this directory."""
    performance = perform_story()
    video_path = Path(__file__).with_name("story.mp4")
    render_video(performance, video_path)
    write_eaf(performance.tokens[: len(performance.tokens) // 2], video_path)


if __name__ == "__main__":
    main()
