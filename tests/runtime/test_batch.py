import pytest

from elan_signspot.core.errors import FatalError, IncompleteError, SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.runtime.batch import SkipLog, process_each


def parse_number(text):
    if text == "fatal":
        raise FatalError(text, "the networks are missing", "Download them")
    if not text.isdigit():
        raise SignSpotError(text, "the text is not a number", "Pass a number")
    return int(text)


def test_process_each_continues_after_an_error():
    with pytest.raises(IncompleteError, match="x: 1 of 3 inputs failed") as raised:
        process_each(["1", "x", "3"], parse_number, NULL_PROGRESS).require_complete()
    assert raised.value.results == [1, 3]


def test_process_each_stops_at_a_fatal_error():
    with pytest.raises(FatalError):
        process_each(["1", "fatal", "3"], parse_number, NULL_PROGRESS)


def test_skip_log_raises_only_if_every_input_fails():
    skip_log = SkipLog(NULL_PROGRESS)
    assert skip_log.process_each(["x", "2"], parse_number) == [2]
    assert skip_log.messages == ["x: the text is not a number. Pass a number."]
    with pytest.raises(SignSpotError, match="all 2 inputs were skipped"):
        skip_log.process_each(["x", "y"], parse_number)
