"""This module gives typed access to the recognizer's parameters. The files in cmdi/ declare their names and values."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion
from elan_signspot.core.times import parse_time_ms
from elan_signspot.elan.protocol import read_tier_file

STALE_SELECTION_REMEDY = "ELAN keeps the selections of earlier runs, so remove those from the list with its - button"
_CORRECT_VALUE_REMEDY = "Correct or empty it, in the advanced parameters"


@dataclass(frozen=True)
class RecognizerParameters:
    """These are the `values` that ELAN sent, by name. A parameter that an entry does not declare is empty."""

    values: Mapping[str, str]

    @property
    def video_path(self) -> Path:
        """Return the video that the user selected, which every entry requires."""
        return Path(self.values["video"])

    @property
    def includes_all_signers(self) -> bool:
        """Return whether the request covers all signers of the EAF, and not only those in the video."""
        return self.get_text("signers") == "all"

    @property
    def offset_ms(self) -> int | None:
        """Return the media time at which the timeline of an unsaved document starts, or None if it is not given."""
        text = self.get_text("offset")
        try:
            return parse_time_ms(text) if text else None
        except ValueError as error:
            raise SignSpotError("Parameter 'offset'", str(error), _CORRECT_VALUE_REMEDY) from error

    @property
    def region(self) -> ImageRegion | None:
        """Return the part of the image that shows the signer, or None if it is not given."""
        text = self.get_text("region")
        try:
            return ImageRegion.from_text(text) if text else None
        except ValueError as error:
            raise SignSpotError("Parameter 'region'", str(error), _CORRECT_VALUE_REMEDY) from error

    @property
    def threshold(self) -> float | None:
        """Return the minimum confidence of a suggestion as a probability, or None if it is not given."""
        text = self.get_text("threshold").strip()
        if not text:
            return None
        with suppress(ValueError):
            percent = float(text.removesuffix("%").replace(",", "."))
            if 0 <= percent <= 100:
                return percent / 100
        problem = f"{text!r} is not a number from 0 to 100"
        raise SignSpotError("Parameter 'Least confidence'", problem, "Correct or empty it")

    def get_text(self, name: str) -> str:
        """Return the value of the parameter `name`, or "" if there is none."""
        return self.values.get(name, "")

    def get_path(self, name: str) -> Path | None:
        """Return the path in the parameter `name`, or None if it is empty."""
        text = self.get_text(name)
        return Path(text) if text else None

    def read_annotations(self, name: str) -> list[Annotation]:
        """Return the annotations or selections of the tier parameter `name`, or [] if it is empty."""
        path = self.get_path(name)
        return read_tier_file(path) if path else []

    def replace_paths(self, paths: Mapping[str, Path]) -> RecognizerParameters:
        """Return a copy in which each parameter named in `paths` has that path."""
        return RecognizerParameters({**self.values, **{name: str(path) for name, path in paths.items()}})
