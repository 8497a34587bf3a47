"""The text of the fields that `check` shows both in the terminal and in its CSV."""

from collections.abc import Mapping

from elan_signspot.core.recording import Media


def format_media(media: Media, *, is_side_assumed: bool) -> str:
    """Return the path of `media`, with the signer's position in it and its offset."""
    parts = [str(media.path)]
    if media.region:
        parts.append(f"in the region {media.region}")
    elif media.side:
        caveat = " (assumed until the video is tracked)" if is_side_assumed else ""
        parts.append(f"on the {media.side}{caveat}")
    if media.origin_ms:
        parts.append(f"from {media.origin_ms} ms")
    return ", ".join(parts)


def format_counts(counts: Mapping[str, int]) -> str:
    """Return each name in `counts`, followed by its count in parentheses."""
    return ", ".join(f"{name} ({count})" for name, count in counts.items())
