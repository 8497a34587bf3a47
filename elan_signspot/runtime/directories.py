"""This module locates SignSpot's data and cache directories. `SIGNSPOT_HOME` overrides the platform's defaults."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SIGNSPOT_HOME"
_APPLICATION_NAME = "signspot"


def get_home_override() -> Path | None:
    """Return the directory that `SIGNSPOT_HOME` names, or None if it is unset or empty."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser().absolute() if home else None


def get_data_directory() -> Path:
    """Return the directory for the tracking networks and the settings."""
    return get_home_override() or platformdirs.user_data_path(_APPLICATION_NAME, appauthor=False)


def get_cache_directory() -> Path:
    """Return the directory for files that can be computed again."""
    home = get_home_override()
    return home / "cache" if home else platformdirs.user_cache_path(_APPLICATION_NAME, appauthor=False)
