"""Tests of what a model knows about its networks."""

from pathlib import Path

from elan_signspot.models.model import Model
from elan_signspot.models.pretrained import load_default_heads
from elan_signspot.models.serialization import read_model
from elan_signspot.models.sources import Source

FIXTURES_DIRECTORY = Path(__file__).parents[1] / "fixtures"


def test_was_pretrained_on_requires_training_media_and_bundled_encoder():
    source = Source(recording="a.eaf", participant="", media_digest=min(load_default_heads().training_media_digests))
    assert Model.from_pretrained().was_pretrained_on(source)
    assert not Model.from_pretrained().was_pretrained_on(Source(recording="a.eaf", participant="", media_digest="0"))
    assert not read_model(FIXTURES_DIRECTORY / "format-2.signspot").was_pretrained_on(source)
