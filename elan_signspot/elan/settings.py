"""This module stores the user's model and dictionary paths, because ELAN stores parameters only per document."""

import json
from collections.abc import Mapping
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.runtime.directories import get_data_directory
from elan_signspot.runtime.files import read_bytes, write_bytes

# These are both parameter names in cmdi/ and keys in settings.json.
SETTING_NAMES = ("model", "dictionary")


def load_settings() -> dict[str, Path]:
    """Return the saved paths by name, or {} if the settings file is missing or malformed."""
    try:
        settings = json.loads(read_bytes(_get_settings_path()))
        return {name: Path(path) for name, path in settings.items() if name in SETTING_NAMES}
    except SignSpotError, ValueError, TypeError, AttributeError:
        return {}


def save_settings(paths: Mapping[str, Path]) -> None:
    """Replace the saved paths with `paths`. Nothing is written if they are equal."""
    if paths != load_settings():
        settings = {name: str(path.absolute()) for name, path in paths.items()}
        write_bytes(_get_settings_path(), json.dumps(settings).encode())


def select_existing_paths(saved_paths: Mapping[str, Path], progress: Progress) -> dict[str, Path]:
    """Return the `saved_paths` that exist, and report each of them to `progress` as used or missing."""
    existing_paths = {}
    for name, path in saved_paths.items():
        if path.exists():
            progress.note(f"Using the remembered {name}, {path}")
            existing_paths[name] = path
        else:
            progress.note(f"The remembered {name} {path} does not exist.")
    return existing_paths


def _get_settings_path() -> Path:
    return get_data_directory() / "settings.json"
