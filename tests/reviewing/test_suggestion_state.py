"""Test that written and imported suggestion tiers yield the same review state."""

from dataclasses import astuple, replace

import pytest

from elan_signspot.core.annotation import Annotation, Candidate, Hand, Spotting
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Recording, Signer, TierHand, TierLayout
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.suggestion_state import SuggestionStatus, read_review_state
from elan_signspot.reviewing.suggestion_writer import build_import_tiers, write_suggestion_tiers
from elan_signspot.reviewing.tier_plan import plan_suggestion_tiers
from elan_signspot.reviewing.tier_schema import HAND_GAP_LABEL
from tests.support.eaf import add_imported_tiers, delete_annotation, edit_eaf, shorten_annotation
from tests.support.recordings import write_eaf
from tests.support.review import set_annotation_value

TIER = "SignSpot_S1_R_gloss"
SIGNER = Signer(role="S1", participant="")
SPOTTINGS = [
    Spotting(1000 * index, 1000 * index + 500, (Candidate(gloss, 0.75),), Hand.RIGHT)
    for index, gloss in enumerate(["SUN", "HOUSE", "WALK", "THINK", "FRIEND"])
]


def plan_tiers(eaf, *, replace_unchanged):
    return plan_suggestion_tiers(
        read_review_state(eaf),
        Recording(eaf.path, (SIGNER,)),
        SIGNER,
        spottings=SPOTTINGS,
        tracking_gaps=None,
        dominant_hand=Hand.RIGHT,
        replace_unchanged=replace_unchanged,
    )


@pytest.fixture(params=["written", "imported"])
def origin(request):
    return request.param


@pytest.fixture
def reviewed_eaf(tmp_path, origin):
    """Return an EAF in which SUN is unchanged, HOUSE relabeled, WALK shortened, THINK replaced and FRIEND deleted."""
    path = write_eaf(tmp_path / "talk.eaf", {})
    eaf = Eaf.from_file(path)
    plan = plan_tiers(eaf, replace_unchanged=True)
    if origin == "written":
        write_suggestion_tiers(eaf, plan, Lexicon())
        path.write_bytes(eaf.to_bytes())
    else:
        rows_by_tier = {
            tier: [(annotation.start_ms, annotation.end_ms, annotation.value) for annotation in annotations]
            for tier, annotations in build_import_tiers(plan).items()
        }
        add_imported_tiers(path, rows_by_tier)
    set_annotation_value(path, 1, TIER, "ROOF")
    edit_eaf(path, lambda root: shorten_annotation(root, 2, TIER))
    # The remaining 50 of 500 ms are below MIN_RECORD_IOU.
    edit_eaf(path, lambda root: shorten_annotation(root, 3, TIER, by_ms=450))
    edit_eaf(path, lambda root: delete_annotation(root, 4, TIER))
    return Eaf.from_file(path)


def test_list_suggestions_reports_status_and_recorded_confidence(reviewed_eaf):
    suggestions = read_review_state(reviewed_eaf).list_suggestions()
    actual = [(suggestion.gloss, suggestion.status, suggestion.confidence) for suggestion in suggestions]
    assert actual == [
        ("SUN", SuggestionStatus.UNCHANGED, 0.75),
        ("ROOF", SuggestionStatus.EDITED, 0.75),
        ("WALK", SuggestionStatus.EDITED, 0.75),
        ("THINK", SuggestionStatus.ADDED, 0),
    ]


def test_plan_replaces_only_unchanged_written_suggestions(reviewed_eaf, origin):
    plan = plan_tiers(reviewed_eaf, replace_unchanged=True)
    expected = ["SUN"] if origin == "written" else []
    assert [suggestion.gloss for suggestion in plan.replaced_suggestions] == expected
    assert [spotting.gloss for spotting in plan.spottings] == expected


def test_plan_repeats_no_suggestion_when_only_adding(reviewed_eaf):
    plan = plan_tiers(reviewed_eaf, replace_unchanged=False)
    assert plan.replaced_suggestions == []
    assert plan.duplicate_count == len(SPOTTINGS)


@pytest.mark.parametrize(
    "hands", [(TierHand.ANY,), (TierHand.RIGHT, TierHand.LEFT), (TierHand.DOMINANT, TierHand.NON_DOMINANT)]
)
@pytest.mark.parametrize("roles", [("S1", "S2"), ("", ""), ("A", "B")])
def test_imported_tier_names_differ_within_visible_length_and_are_read(tmp_path, hands, roles):
    layout = TierLayout(hands, is_two_handed_on_both=True)
    signers = tuple(Signer(role, f"participant-{index}", layout) for index, role in enumerate(roles))
    path = write_eaf(tmp_path / "talk.eaf", {})

    def plan_imports(signer):
        return plan_suggestion_tiers(
            read_review_state(Eaf.from_file(path)),
            Recording(path, signers),
            signer,
            spottings=[replace(SPOTTINGS[0], hand=Hand.BOTH)],
            tracking_gaps=[Annotation(900, 1900, HAND_GAP_LABEL)],
            dominant_hand=Hand.RIGHT,
            replace_unchanged=False,
        )

    tiers = build_import_tiers(plan_imports(signers[0])) | build_import_tiers(plan_imports(signers[1]))
    add_imported_tiers(path, {name: list(map(astuple, annotations)) for name, annotations in tiers.items()})

    assert len({name[:15] for name in tiers}) == 2 * (3 * len(hands) + 1)
    for plan in map(plan_imports, signers):
        assert (plan.spottings, plan.tracking_gaps) == ([], [])
    suggestions = read_review_state(Eaf.from_file(path)).list_suggestions()
    assert [suggestion.confidence for suggestion in suggestions] == [0.75] * 2 * len(hands)
