"""Tests of the signers that the recognizer derives from the saved EAF and its parameters."""

import pytest

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.core.recording import ImageRegion
from elan_signspot.elan.document import open_document
from elan_signspot.elan.parameters import RecognizerParameters
from examples.generate import perform_story
from tests.support.eaf import add_imported_tiers
from tests.support.recordings import to_rows, write_eaf

TOKENS = perform_story().tokens
ANNOTATIONS = tuple(Annotation(*row) for row in to_rows(TOKENS))


@pytest.fixture
def open_talk(talk):
    """Return a function that opens `talk` with the given parameters."""

    def open_with_parameters(**values):
        return open_document(RecognizerParameters({"video": str(talk.with_suffix(".pose")), **values}), NULL_PROGRESS)

    return open_with_parameters


def test_region_applies_to_the_named_signer(open_talk, talk):
    write_eaf(talk, dict.fromkeys(("GlossR S1", "GlossR S2"), to_rows(TOKENS[:12])), ["./talk.pose"])
    signer = open_talk(signer="S2", region="0.6,0,1,1").require_single_signer()
    assert (signer.name, signer.media.region) == ("S2", ImageRegion(0.6, 0, 1, 1))


def test_region_applies_to_an_unsaved_document(open_talk, talk):
    talk.unlink()
    media = open_talk(offset="40", region="left").require_single_signer().media
    assert (media.origin_ms, media.region) == (40, ImageRegion(0, 0, 0.5, 1))


def test_add_examples_keeps_the_gloss_under_a_selection_without_a_label(open_talk):
    document = open_talk().add_examples([Annotation(TOKENS[0].start_ms, TOKENS[0].end_ms, "")])
    assert document.require_single_signer().tokens == ANNOTATIONS[:12]


def test_add_examples_takes_no_references_or_coverage_from_a_suggestion_tier(open_talk, run_on_talk, talk):
    tiers = run_on_talk()
    add_imported_tiers(talk, tiers)
    examples = [Annotation(*row) for row in tiers["SignSpot_S1_R_gloss"]]
    examples[0] = Annotation(examples[0].start_ms, examples[0].end_ms, "CORRECTED")

    signer = open_talk().add_examples(examples).require_single_signer()

    assert signer.tokens == (*ANNOTATIONS[:12], examples[0])
    assert signer.coverage == (Span(TOKENS[0].start_ms, TOKENS[11].end_ms),)
