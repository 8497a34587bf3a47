"""This module implements the entry `review`, which serves the review page and returns the confirmed glosses."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import Progress
from elan_signspot.elan.document import OpenDocument
from elan_signspot.elan.parameters import STALE_SELECTION_REMEDY
from elan_signspot.elan.protocol import Cancelled, RecognizerOutput

# ELAN adds every line to its report, which a shorter interval would flood.
_HEARTBEAT_INTERVAL_S = 5
_HEARTBEAT_TASK = "Review in your browser, and press Finish there"


def review_glosses(document: OpenDocument) -> RecognizerOutput:
    """Run the entry `review` until the user presses Finish on the page. No EAF is written."""
    # The other entries do not need the web server, and its import is slow.
    from elan_signspot.api.review import review_document

    progress = document.dataset.progress
    dictionary_directory = document.parameters.get_path("dictionary")
    selections = document.parameters.read_annotations("stretch")
    if selections:
        progress.note(f"Only the selections are reviewed. {STALE_SELECTION_REMEDY}.")
    with _send_heartbeats(progress):
        result = review_document(
            document.dataset,
            document.recording,
            document.model,
            signers=document.find_requested_signers(),
            dictionary=[dictionary_directory] if dictionary_directory else [],
            intervals=IntervalSet(selections) if selections else None,
        )
    if not result.is_finished:
        raise Cancelled
    for conflict in result.conflicts:
        progress.note(conflict)
    progress.note("Load the tiers, copy each with Tier > Copy Annotations from Tier to Tier, and save.")
    return RecognizerOutput(result.tiers)


@contextmanager
def _send_heartbeats(progress: Progress) -> Iterator[None]:
    """Report to `progress` at intervals, and cancel the main thread once that fails.

    After ELAN has exited, and after Cancel on Windows, only a failed write shows that nobody waits for the result.
    """
    stop_event = threading.Event()

    def send_until_stopped() -> None:
        try:
            while not stop_event.is_set():
                progress.advance(_HEARTBEAT_TASK, 0)
                stop_event.wait(_HEARTBEAT_INTERVAL_S)
        except Cancelled:
            _thread.interrupt_main(signal.SIGTERM)

    thread = threading.Thread(target=send_until_stopped, name="elan-heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop_event.set()
        thread.join()
