"""Placeholder media files, for tests that look media up but do not decode it."""

from elan_signspot.core.progress import Progress


class NoteCollector(Progress):
    """This progress callback concatenates the notes in `text`."""

    text = ""

    def note(self, message):
        self.text += f"{message}\n"


def read_directory(directory):
    """Return the content of each file in `directory`, by name."""
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def create_files(directory, relative_paths, content=None):
    """Create `relative_paths` under `directory`, and return them. Without `content`, each has its own."""
    paths = [directory / relative_path for relative_path in relative_paths]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content or str(path), encoding="utf-8")
    return paths
