"""This module parses times as users type them."""

import re

_CLOCK_TIME = re.compile(r"(?:(?P<hours>\d+):)?(?P<minutes>\d+):(?P<seconds>[0-5]?\d(?:[.,]\d+)?)")


def parse_time_ms(text: str) -> int:
    """Parse whole milliseconds such as `37920`, or a clock time such as `0:00:37.920` or `0:37.92`.

    Raise ValueError for anything else. `37.920` is refused, because it could mean seconds or milliseconds.
    """
    text = text.strip()
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    match = _CLOCK_TIME.fullmatch(text)
    if match is None:
        raise ValueError(f"{text!r} is neither whole milliseconds (37920) nor a clock time (0:00:37.920)")
    # `signspot --help` imports this module.
    from decimal import Decimal

    minute_count = 60 * int(match["hours"] or 0) + int(match["minutes"])
    return 60_000 * minute_count + round(1000 * Decimal(match["seconds"].replace(",", ".")))
