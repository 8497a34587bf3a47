"""This module stores compiled networks in the data directory, because importing is five times as fast as compiling."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.cache import load_entry, save_entry
from elan_signspot.runtime.directories import get_data_directory


def load_compiled_network(name: str, key: str) -> bytes | None:
    """Return the content that was saved as `name`, or None if it is missing, is damaged or has another `key`."""
    entry = load_entry(_get_entry_path(name))
    return entry["model"].tobytes() if entry and entry["key"] == key else None


def save_compiled_network(name: str, key: str, content: bytes) -> None:
    """Save `content` as `name`, unless the directory is read-only. `key` identifies what it was compiled from."""
    with suppress(SignSpotError):
        save_entry(_get_entry_path(name), {"key": key, "model": np.frombuffer(content, np.uint8)})


def _get_entry_path(name: str) -> Path:
    return get_data_directory() / "compiled" / f"{name}.npz"
