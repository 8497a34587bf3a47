"""This module prepares the output files. Users can type any path for them, and ELAN remembers it across computers."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.files import open_for_reading, require_writable

# A tier file that ELAN has exported differs from these by the attributes of its root.
_OWN_HEADER_PATTERN = re.compile(rb"\s*(<\?xml[^>]*>)?\s*<(TIERS>|TIMESERIES columns=)")
_HEADER_BYTES = 1024
_REMEDY = "Empty the field under Output, which ELAN then fills in, and press Start again"


def prepare_result_path(name: str, values: Mapping[str, str]) -> Path:
    """Return the path in the output parameter `name`, after deleting the file there.

    ELAN would offer to import that file even after a failure. Raise SignSpotError if the path is not usable here, or
    if the file is anything but an empty file or an earlier result.
    """
    path = Path(values[name])
    try:
        is_local = path.is_absolute() and path.parent.is_dir()
        if not is_local:
            raise SignSpotError(path, "the directory of this result file does not exist on this computer", _REMEDY)
        is_other_parameter = any(value == values[name] for key, value in values.items() if key != name)
        if is_other_parameter or path.suffix.casefold() == ".eaf" or _has_foreign_content(path):
            raise SignSpotError(path, "the file is not a recognizer result, and would be overwritten", _REMEDY)
        with suppress(OSError):  # require_writable() reports the cause.
            path.unlink()
        require_writable(path)
    except SignSpotError as error:
        raise SignSpotError(path, error.problem, _REMEDY) from error
    return path


def _has_foreign_content(path: Path) -> bool:
    if not path.exists():
        return False
    with open_for_reading(path) as file:
        header = file.read(_HEADER_BYTES)
    return bool(header.strip()) and not _OWN_HEADER_PATTERN.match(header)
