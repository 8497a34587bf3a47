"""Open a `DecisionStore` on small files, as a review session does, without tracking."""

import time
import uuid
from contextlib import contextmanager

import pytest

from elan_signspot.core.annotation import Hand
from elan_signspot.core.recording import Side
from elan_signspot.corpus.media_pairing import SignerLayout
from elan_signspot.corpus.reader import CorpusReader
from elan_signspot.review_app.decision_store import DecisionStore, Destination
from elan_signspot.review_app.decisions import Commit, Confirm, Relabel, ReviewRecording
from elan_signspot.review_app.documents import find_review_input
from elan_signspot.review_app.journal import Journal
from tests.support.recordings import write_eaf

HELLO = (0, 500, "HELLO")
SUN = (2000, 2600, "SUN")
WALK = (3000, 3500, "WALK")
WAIT_TIMEOUT_S = 60


class TwoSignerDetector:
    """This detector finds two people in each video whose name starts with "dialogue"."""

    def detect_layout(self, video_path):
        return SignerLayout(sides=tuple(Side) if video_path.name.startswith("dialogue") else ())


def write_recording(directory, tiers=None, name="talk", **eaf_options):
    """Write an EAF with `tiers` and a placeholder for its media, and return the EAF's path."""
    path = write_eaf(directory / f"{name}.eaf", {"Gloss": [HELLO]} if tiers is None else tiers, **eaf_options)
    path.with_suffix(".mp4").write_text(f"the video {name}")
    return path


def get_journal_path(directory):
    """Return the path of the journal that `open_store` uses for the files in `directory`."""
    return directory / "home" / "journal.sqlite"


@contextmanager
def open_store(*paths, destination=Destination.EAF, journal_path=None, dominant_hand=Hand.RIGHT, reader=None):
    """Yield a store for the signers of `paths`, and close it."""
    input_paths = list(map(find_review_input, paths))
    reader = reader or CorpusReader(layout_detector=TwoSignerDetector())
    reader.load_lexicon(input_paths)
    recordings = [
        ReviewRecording(path=path, signer=signer, media=signer.media, dominant_hand=dominant_hand)
        for path in input_paths
        for signer in reader.read_recording(path).signers
    ]
    with (
        Journal(journal_path or get_journal_path(paths[0].parent)) as journal,
        DecisionStore(journal, recordings, destination=destination, lexicon=reader.lexicon) as store,
    ):
        yield store


def make_confirmation(row, hand=Hand.RIGHT, recording=0):
    """Return a confirmation of the `(start_ms, end_ms, gloss)` in `row`."""
    start_ms, end_ms, gloss = row
    return Confirm(recording=recording, start_ms=start_ms, end_ms=end_ms, gloss=gloss, hand=hand)


def make_relabel(row, new_gloss, hand=Hand.RIGHT):
    """Return a relabel of the token `row` of the first recording."""
    start_ms, end_ms, gloss = row
    return Relabel(recording=0, start_ms=start_ms, end_ms=end_ms, gloss=gloss, new_gloss=new_gloss, hand=hand)


def commit_decisions(store, *decisions):
    """Commit `decisions`, each of which may be a row to confirm, and return the status after the attempt to write."""
    decisions = [make_confirmation(row) if isinstance(row, tuple) else row for row in decisions]
    store.commit(Commit(uuid.uuid4().hex, decisions))
    return store.flush()


def undo_commit(store):
    """Undo the last commit, and return the status after the attempt to write."""
    assert store.undo()
    return store.flush()


def wait_until(predicate):
    """Poll `predicate` until it is true. Fail after WAIT_TIMEOUT_S."""
    deadline_s = time.monotonic() + WAIT_TIMEOUT_S
    while not predicate():
        assert time.monotonic() < deadline_s
        time.sleep(0.02)


@contextmanager
def limit_file_size(max_bytes):
    """Make every write of this process beyond `max_bytes` of a file fail, as a full disk would."""
    resource = pytest.importorskip("resource")
    initial_limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, initial_limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, initial_limits)
