"""A phonology table of four signs."""

from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES


def _pad_values(*values):
    return [*values, *[""] * (len(PHONOLOGY_PROPERTIES) - len(values))]


# B, C and D differ from A in one, two and three properties.
PHONOLOGY_BY_GLOSS = {
    "A": _pad_values("1", "x"),
    "B": _pad_values("1", "y"),
    "C": _pad_values("2", "y"),
    "D": _pad_values("2", "y", "z"),
}
