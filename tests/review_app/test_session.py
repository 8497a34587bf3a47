"""Tests of what a review offers, and of how it learns from decisions."""

import shutil
from collections import Counter

import pytest

from elan_signspot import SignSpotError, index, search
from elan_signspot.api.review import review_document
from elan_signspot.core.intervals import IntervalSet, Span, compute_iou
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.models.model import Model
from elan_signspot.review_app import doubtful_view
from elan_signspot.tracking import job
from elan_signspot.training import label_errors
from examples.generate import SIGNS, STORY, perform_sentences
from tests.support.eaf import read_annotations
from tests.support.lexicons import add_vocabulary
from tests.support.models import write_recording
from tests.support.recordings import (
    GLOSSED_TOKEN_COUNT,
    to_rows,
    write_eaf,
    write_half_glossed_recording,
    write_signer_pose,
)
from tests.support.review_client import make_decision, start_review, start_thread

pytestmark = pytest.mark.usefixtures("empty_home")


def to_span(clip):
    return Span(clip["start_ms"], clip["end_ms"])


def find_true_glosses(clips, tokens):
    """Return the gloss of the token that each of `clips` shows, or None."""
    return [next((token.gloss for token in tokens if compute_iou(token, to_span(clip)) > 0.3), None) for clip in clips]


def count_references(client):
    return {entry["gloss"]: entry["reference_count"] for entry in client.get_json("glosses")}


def write_mislabeled_recording(directory):
    """Write a fully glossed recording whose first WALK is glossed as SUN. Return the EAF's path and that token."""
    tokens = write_signer_pose(directory / "talk.pose")
    rows = to_rows(tokens)
    rows[2] = (*rows[2][:2], "SUN")
    return write_eaf(directory / "talk.eaf", {"Gloss": rows}), tokens[2]


def start_selection_review(eaf_path, selection):
    """Return a context manager that reviews `selection` as ELAN's entry does."""

    def run_review(progress):
        dataset = open_dataset([eaf_path], CorpusConfig(), progress)
        recording = dataset.reader.read_recording(eaf_path)
        options = {"signers": recording.signers, "intervals": IntervalSet([selection]), "port": 0, "browser": False}
        return review_document(dataset, recording, Model.from_pretrained(), **options)

    return start_thread(run_review)


def test_candidates_follow_commit_restart_and_undo(tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    original_rows = read_annotations(eaf_path, "Gloss")
    with start_review(eaf_path, glosses="WALK") as client:
        assert client.get_json("session")["initial_glosses"] == ["WALK"]
        first_page = client.get_json("candidates", gloss="WALK", count=2)
        confirmed, rejected = first_page["candidates"]
        assert find_true_glosses([confirmed, rejected], tokens) == ["WALK", "WALK"]
        assert first_page["expected_remaining"] > 1

        client.commit_decisions(make_decision("confirm", confirmed), make_decision("reject", rejected))
        second_page = client.get_json("candidates", gloss="WALK", count=20)
        assert "WALK" not in find_true_glosses(second_page["candidates"], tokens)
        assert second_page["expected_remaining"] < 1
        assert to_span(second_page["references"][-1]) == to_span(confirmed)
        result = client.finish_review()
    assert [(gloss.file, gloss.gloss) for gloss in result.confirmed] == [(eaf_path, "WALK")]
    assert (result.written_files, result.is_finished) == ([eaf_path], True)

    with start_review(eaf_path) as client:
        assert count_references(client)["WALK"] == 3
        assert "WALK" not in find_true_glosses(client.get_json("candidates", gloss="WALK")["candidates"], tokens)
        assert [decision["kind"] for decision in client.post_json("undo")["decisions"]] == ["confirm", "reject"]
        assert count_references(client)["WALK"] == 2
        assert client.get_json("candidates", gloss="WALK", count=2)["candidates"] == first_page["candidates"]
        segments = client.get_json("timeline", recording=0)["segments"]
        assert find_true_glosses(segments, tokens).count("WALK") == 2
    assert read_annotations(eaf_path, "Gloss") == original_rows


def test_review_starts_without_glosses(tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    with start_review(tmp_path / "talk.pose") as client:
        assert client.get_json("glosses") == []
        assert client.wait_for_label_check() == {"tokens": [], "pairs": [], "checked_fraction": 1}
        (segment,) = client.get_json("segments", recording=0)
        assert segment["candidates"] == []
        completions = client.get_json("complete", prefix="WALK", recording=0, start_ms=0, end_ms=400)
        assert completions == [{"gloss": "WALK", "reference": None, "is_new": True}]

        client.commit_decisions(make_decision("confirm", tokens[2], gloss="WALK"))
        candidates = client.get_json("candidates", gloss="WALK", count=3)["candidates"]
        assert find_true_glosses(candidates, tokens) == ["WALK"] * 3
        (eaf_path,) = client.finish_review().written_files
    with start_review(tmp_path / "talk.pose") as client:
        assert client.get_json("session")["recordings"][0]["file"] == eaf_path.name
        assert count_references(client) == {"WALK": 1}


def test_segments_omit_decided_spans(tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    with start_review(eaf_path) as client:
        first, second, third = client.get_json("segments", recording=0, from_ms=tokens[0].start_ms, count=3)
        assert [segment["candidates"][0]["gloss"] for segment in (first, second)] == ["FRIEND", "THINK"]
        client.commit_decisions(make_decision("confirm", first, gloss="??"), make_decision("skip", second))

        (segment,) = client.get_json("segments", recording=0, from_ms=tokens[0].start_ms)
        assert to_span(segment).overlaps(to_span(third))
        timeline = client.get_json("timeline", recording=0)
        assert [annotation["gloss"] for annotation in timeline["annotations"]][GLOSSED_TOKEN_COUNT:] == ["??"]
        assert count_references(client) == dict.fromkeys(SIGNS, 2)
        candidates = client.get_json("candidates", gloss="THINK")["candidates"]
        assert find_true_glosses(candidates, tokens).count("THINK") == 1


@pytest.mark.parametrize("source", ["model", "dictionary"])
def test_review_takes_references_from_option(tmp_path, source):
    tokens = write_signer_pose(tmp_path / "talk.pose", seed=5)
    if source == "model":
        index(write_half_glossed_recording(tmp_path / "corpus")[0], tmp_path / source)
    else:
        for gloss in SIGNS:
            write_signer_pose(tmp_path / source / f"{gloss}.pose", [[gloss]])
    with start_review(tmp_path / "talk.pose", **{source: tmp_path / source}) as client:
        page = client.get_json("candidates", gloss="WALK", count=3)
        assert find_true_glosses(page["candidates"], tokens) == ["WALK"] * 3
        assert len(page["references"]) == (source == "dictionary")
        for clip in page["references"]:
            path = f"api/frames?recording={clip['recording']}&start_ms=0&frame_count=2&size_px=64"
            assert client.send_request(path).headers.get_content_type() == "image/jpeg"


def test_review_writes_each_signer_and_hand(tmp_path):
    tokens_by_role = {
        "S1": write_signer_pose(tmp_path / "talk_S1.pose"),
        "S2": write_signer_pose(tmp_path / "talk_S2.pose", seed=1, is_left_handed=True),
    }
    tiers = {"GlossR S1": to_rows(tokens_by_role["S1"][:12]), "GlossL S1": [], "GlossR S2": [], "GlossL S2": []}
    eaf_path = write_eaf(tmp_path / "talk.eaf", tiers, links=["talk_S1.pose", "talk_S2.pose"])
    with start_review(eaf_path) as client:
        candidates = client.get_json("candidates", gloss="THINK", count=6)["candidates"]
        hand_counts = Counter((candidate["recording"], candidate["hand"]) for candidate in candidates)
        assert hand_counts == {(0, "right"): 2, (1, "left"): 4}
        client.commit_decisions(*(make_decision("confirm", candidate) for candidate in candidates))
    assert [len(read_annotations(eaf_path, tier)) for tier in tiers] == [14, 0, 0, 4]


def test_review_uses_language_of_each_tier(tmp_path):
    english_path, _ = write_half_glossed_recording(tmp_path, "a")
    add_vocabulary(english_path, "adjacent")
    dutch_tokens = write_signer_pose(tmp_path / "b.pose", seed=1)
    dutch_rows = [(start_ms, end_ms, f"NL-{gloss}") for start_ms, end_ms, gloss in to_rows(dutch_tokens[:6])]
    dutch_path = write_eaf(tmp_path / "b.eaf", {"Gloss": dutch_rows})
    with start_review([english_path, dutch_path]) as client:
        assert count_references(client).keys() == SIGNS.keys()
        candidates = client.get_json("candidates", gloss="WALK", count=5)["candidates"]
        assert {(clip["recording"], clip["gloss"]) for clip in candidates} == {(0, "WALK"), (1, "NL-WALK")}
        completions = client.get_json("complete", prefix="NL-W", recording=1, start_ms=0, end_ms=400)
        assert (completions[0]["gloss"], completions[0]["is_new"]) == ("NL-WALK", False)
        client.commit_decisions(*(make_decision("confirm", candidate) for candidate in candidates))
        assert count_references(client)["WALK"] == 8
    assert Counter(row[2] for row in read_annotations(english_path, "Gloss"))["WALK"] == 4
    assert Counter(row[2] for row in read_annotations(dutch_path, "Gloss"))["NL-WALK"] == 4


def test_label_check_offers_mislabeled_token_until_decided(tmp_path):
    eaf_path, token = write_mislabeled_recording(tmp_path)
    with start_review(eaf_path) as client:
        (disputed_token,) = client.wait_for_label_check()["tokens"]
        assert (disputed_token["start_ms"], disputed_token["gloss"], disputed_token["alternative"]) == (
            token.start_ms,
            "SUN",
            "WALK",
        )
        assert to_span(disputed_token) not in map(to_span, disputed_token["references"])

        client.commit_decisions(make_decision("relabel", disputed_token, new_gloss="WALK"))
        assert client.wait_for_label_check()["tokens"] == []
        assert count_references(client) == dict.fromkeys(SIGNS, 4)
        client.post_json("undo")
        assert client.wait_for_label_check()["tokens"] == [disputed_token]
        assert count_references(client) == dict.fromkeys(SIGNS, 4) | {"SUN": 5, "WALK": 3}
        client.commit_decisions(make_decision("keep", disputed_token))
    with start_review(eaf_path) as client:
        assert client.wait_for_label_check()["tokens"] == []


def test_label_check_cross_validates_over_recordings(tmp_path):
    _, token = write_mislabeled_recording(tmp_path)
    for seed in (1, 2):
        write_half_glossed_recording(tmp_path, f"other{seed}", seed=seed)
    with start_review(tmp_path) as client:
        (disputed_token,) = client.wait_for_label_check()["tokens"]
        assert (disputed_token["recording"], disputed_token["start_ms"], disputed_token["alternative"]) == (
            2,
            token.start_ms,
            "WALK",
        )


def test_label_check_returns_progress_at_timeout_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(doubtful_view, "BATCH_TIMEOUT_S", 0)
    write_mislabeled_recording(tmp_path)
    write_half_glossed_recording(tmp_path, "other", seed=1)
    with start_review(tmp_path) as client:
        responses = [client.get_json("label-check") for _ in range(20)]
    assert responses[0]["tokens"] == []
    assert list(dict.fromkeys(response["checked_fraction"] for response in responses)) == [0, 0.5, 1]
    assert [disputed_token["alternative"] for disputed_token in responses[-1]["tokens"]] == ["WALK"]


@pytest.mark.parametrize("min_token_count", [1, 30, 1000])
def test_label_errors_are_independent_of_batch_size(tmp_path, monkeypatch, min_token_count):
    monkeypatch.setattr(doubtful_view, "MIN_SCORED_TOKEN_COUNT", min_token_count)
    monkeypatch.setattr(label_errors, "FOLD_COUNT", 2)
    first_glosses = [None, None, "WALK", None, "NEW", "SUN"]
    for seed, first_gloss in enumerate(first_glosses):
        write_recording(tmp_path / f"{seed}.eaf", seed=seed, first_gloss=first_gloss)
    with start_review(tmp_path) as client:
        tokens = client.wait_for_label_check()["tokens"]
    assert {(disputed_token["recording"], disputed_token["gloss"]) for disputed_token in tokens} == {
        (2, "WALK"),
        (5, "SUN"),
    }


def test_label_check_pairs_two_glosses_of_one_sign(tmp_path):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose", STORY * 2))
    rows[24:] = [(start_ms, end_ms, gloss.replace("WALK", "STROLL")) for start_ms, end_ms, gloss in rows[24:]]
    with start_review(write_eaf(tmp_path / "talk.eaf", {"Gloss": rows})) as client:
        (pair,) = client.wait_for_label_check()["pairs"]
        assert pair["glosses"] == ["STROLL", "WALK"]
        assert [[clip["gloss"] for clip in clips] for clips in pair["clips"]] == [["STROLL"] * 4, ["WALK"] * 4]
        client.commit_decisions(*(make_decision("keep", clip) for clip in pair["clips"][0]))
        assert client.wait_for_label_check()["pairs"] == []


def test_similar_glosses_are_independent_of_model(tmp_path):
    model_path = tmp_path / "model.signspot"
    index(write_recording(tmp_path / "indexed.eaf", seed=1, first_gloss="ALPHA"), output=model_path)
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose", STORY * 2))
    rows[24:] = [(start_ms, end_ms, gloss.replace("WALK", "STROLL")) for start_ms, end_ms, gloss in rows[24:]]
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": rows})
    with start_review(eaf_path) as client:
        (expected,) = client.wait_for_label_check()["pairs"]
    with start_review(eaf_path, model=model_path) as client:
        assert client.wait_for_label_check()["pairs"] == [expected]


def test_review_refuses_glosses_at_wrong_offset_after_search(tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose", STORY * 3)
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": to_rows(tokens[:-4], shift_ms=1500)})
    search(eaf_path, gloss="WALK")
    with pytest.raises(SignSpotError, match="do not match"), start_review(eaf_path):
        pass


def test_review_document_returns_selection_without_writing(tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    original_content = eaf_path.read_bytes()
    selection = Span(tokens[0].start_ms - 200, tokens[4].start_ms)
    with start_selection_review(eaf_path, selection) as client:
        assert to_span(client.get_json("session")["recordings"][0]) == selection
        candidates = client.get_json("candidates", gloss="WALK", count=100)["candidates"]
        segments = client.get_json("timeline", recording=0)["segments"]
        assert find_true_glosses(segments, tokens) == list(STORY[3])
        assert all(IntervalSet([selection]).contains(to_span(clip)) for clip in candidates)
        client.commit_decisions(make_decision("confirm", candidates[0]))
        result = client.finish_review()
    assert [annotation.value for tier in result.tiers.values() for annotation in tier] == ["WALK"]
    assert (result.written_files, eaf_path.read_bytes()) == ([], original_content)


def test_review_document_tracks_only_selection_and_glosses(story, networks, tmp_path, monkeypatch):
    shutil.copytree(networks, tmp_path / "home" / networks.name)
    tokens = perform_sentences(STORY).tokens
    write_eaf(story, {"Gloss": to_rows(tokens[:3])})
    selected_tokens = tokens[12:15]
    selection = Span(selected_tokens[0].start_ms - 200, selected_tokens[-1].end_ms + 80)
    chunks = []
    track_chunk = job.track_chunk

    def track_and_record_chunk(chunk, *arguments):
        chunks.append(Span(chunk.start_ms, chunk.end_ms))
        return track_chunk(chunk, *arguments)

    monkeypatch.setattr(job, "track_chunk", track_and_record_chunk)
    with start_selection_review(story, selection) as client:
        assert count_references(client) == Counter(token.gloss for token in tokens[:3])
        segments = client.get_json("timeline", recording=0)["segments"]
        candidates = client.get_json("candidates", gloss="FRIEND")["candidates"]
        assert find_true_glosses(candidates[:1], tokens) == ["FRIEND"]
        assert segments
        assert all(IntervalSet([selection]).contains(to_span(clip)) for clip in (*segments, *candidates))
        sheet_path = f"api/frames?recording=0&start_ms={selection.start_ms}&frame_count=5&size_px=64"
        assert client.send_request(sheet_path).status == 200
        client.wait_for_label_check()
        # A tab can still hold a decision from the review of a later selection.
        client.commit_decisions(make_decision("confirm", tokens[-1], gloss=tokens[-1].gloss))
        assert client.get_json("segments", recording=0)

    required_spans = [selection, *tokens[:3]]
    padded = IntervalSet(Span(span.start_ms - job.CONTEXT_MS, span.end_ms + job.CONTEXT_MS) for span in required_spans)
    assert all(map(padded.overlaps, chunks))
    assert len(chunks) == len(set(chunks))
    # The partial index must not have been cached as that of the whole video.
    last_walk = [token for token in tokens if token.gloss == "WALK"][-1]
    assert not any(chunk.overlaps(last_walk) for chunk in chunks)
    assert any(compute_iou(hit, last_walk) > 0.3 for hit in search(story, gloss="WALK", top=5))
