"""This module validates a gloss that the user asks for."""

from collections.abc import Collection
from pathlib import Path

from elan_signspot.core.errors import SignSpotError


def validate_gloss_has_references(subject: Path, gloss: str, known_glosses: Collection[str]) -> None:
    """Raise SignSpotError about `subject` unless `gloss` is one of `known_glosses`. Letter case matters."""
    if gloss in known_glosses:
        return
    case_variants = [known_gloss for known_gloss in known_glosses if known_gloss.casefold() == gloss.casefold()]
    remedy = f"Write it as {case_variants[0]}" if case_variants else "Gloss it once, or use a model that has it"
    raise SignSpotError(subject, f"there is no reference for the gloss {gloss}", remedy)
