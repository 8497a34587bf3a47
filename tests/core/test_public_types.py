import pickle

import pytest

from elan_signspot.core.annotation import Hand, Spotting
from elan_signspot.core.errors import IncompleteError, SignSpotError
from elan_signspot.core.recording import ImageRegion


def test_incomplete_error_survives_pickling():
    error = IncompleteError(["result"], [SignSpotError("a.eaf", "the file is empty", "Restore it")])
    actual = pickle.loads(pickle.dumps(error))
    assert actual.results == ["result"]
    assert actual.errors[0].problem == "the file is empty"
    assert str(actual) == str(error)


def test_spotting_without_candidates_has_zero_confidence():
    assert Spotting(0, 100, candidates=(), hand=Hand.RIGHT, is_labeled=False).confidence == 0


def test_image_region_parses_a_side_and_fractions():
    assert ImageRegion.from_text("Right") == ImageRegion(left=0.5, top=0, right=1, bottom=1)
    assert ImageRegion.from_text("0, 0.1, 0.4, 1") == ImageRegion(left=0, top=0.1, right=0.4, bottom=1)


@pytest.mark.parametrize("text", ["top", "0,0,640,480", "0.5,0,0.5,1", "0,0,1", "nan,0,1,1"])
def test_image_region_refuses_invalid_text(text):
    with pytest.raises(ValueError, match="fractions of the image"):
        ImageRegion.from_text(text)
