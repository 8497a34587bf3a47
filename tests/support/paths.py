"""Directories that tests read from."""

from pathlib import Path

REPOSITORY_DIRECTORY = Path(__file__).resolve().parents[2]
EXAMPLES_DIRECTORY = REPOSITORY_DIRECTORY / "examples"
FIXTURES_DIRECTORY = REPOSITORY_DIRECTORY / "tests/fixtures"
# Real recordings, which are not distributed. Request the `data_directory` fixture, which skips if they are absent.
DATA_DIRECTORY = REPOSITORY_DIRECTORY.parent / "shared/data"
