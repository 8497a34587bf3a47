"""Tests of the division of a corpus into folds."""

from dataclasses import replace

import pytest

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.recording import Signer
from elan_signspot.evaluation.folds import MAX_FOLD_COUNT, assign_folds, split_into_parts
from elan_signspot.models.sources import Source


def make_source(name, participant, ngram_hashes=()):
    return Source(f"{name}.eaf", participant, f"{name}-{participant}", frozenset(ngram_hashes), path_digest=name)


def assign_names(sources):
    """Return the unit, and the recording names of each fold as one string."""
    assignment = assign_folds(dict.fromkeys(sources, 10))
    return assignment.unit, sorted("".join(source.recording[0] for source in fold) for fold in assignment.folds)


@pytest.mark.parametrize(
    ("participants", "expected"),
    [
        (["P1", "P2", "p1"], ("signer", ["ac", "b"])),
        (["P1", "P1", "P1"], ("recording", ["a", "b", "c"])),
        (["", "", ""], ("recording", ["a", "b", "c"])),
        (["P1", "", "P1"], ("recording", ["ac", "b"])),
    ],
)
def test_assign_folds_groups_by_signer_where_codes_allow(participants, expected):
    assert assign_names(list(map(make_source, "abc", participants, strict=True))) == expected


def test_assign_folds_separates_uncoded_signers_of_one_file():
    source = make_source("a", "")
    assert assign_names([source, replace(source, media_digest="other")]) == ("signer", ["a", "a"])


def test_assign_folds_joins_signers_whose_recordings_are_copies():
    sources = [make_source("a", "P1", range(9)), make_source("b", "P2"), make_source("c", "pseudonym", range(9))]
    assert assign_names([*sources, make_source("d", "P1")]) == ("signer", ["acd", "b"])


def test_assign_folds_returns_none_for_copies_of_one_recording():
    assert assign_folds({make_source("a", "P1", range(9)): 10, make_source("b", "P2", range(9)): 10}) is None


def test_assign_folds_balances_a_bounded_number_of_folds():
    token_counts = {make_source(f"talk{number}", f"P{number % 100}"): 1 + number % 100 for number in range(300)}

    folds = assign_folds(token_counts).folds

    assert len(folds) == MAX_FOLD_COUNT
    assert [sum(map(token_counts.get, fold)) for fold in folds] == [1515] * MAX_FOLD_COUNT
    assert sum(len({source.participant for source in fold}) for fold in folds) == 100


def test_split_into_parts_cuts_between_annotations():
    tokens = tuple(Annotation(start_ms, start_ms + 600, "A") for start_ms in range(0, 10_000, 1000))
    # This spans the gap after the fourth token.
    uncertain_gloss = Annotation(3500, 4100, "?B")
    signer = Signer("", "", tokens=tokens, all_annotations=(*tokens, uncertain_gloss))
    assert [part.end_ms for part in split_into_parts(signer, tokens)[:-1]] == [1800, 2800, 5800, 7800]


def test_split_into_parts_gives_every_part_a_usable_token():
    tokens = tuple(Annotation(start_ms, start_ms + 600, "A") for start_ms in range(0, 10_000, 1000))
    signer = Signer("", "", tokens=tokens, all_annotations=tokens)
    assert [part.end_ms for part in split_into_parts(signer, tokens[4:6])[:-1]] == [4800]
    assert len(split_into_parts(signer, tokens[:1])) == 1
