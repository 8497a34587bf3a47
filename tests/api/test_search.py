"""End-to-end tests of `search`."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pytest

from elan_signspot import SignSpotError, index, search, spot
from elan_signspot.core.intervals import Span
from tests.support.assertions import assert_one_line_error
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

ORIGIN_MS = 300
BILINGUAL_ECV = """<CV_RESOURCE VERSION="0.2"><CONTROLLED_VOCABULARY CV_ID="signs"><CV_ENTRY_ML CVE_ID="1">
<CVE_VALUE LANG_REF="nld">LOPEN</CVE_VALUE><CVE_VALUE LANG_REF="eng">WALK</CVE_VALUE>
</CV_ENTRY_ML></CONTROLLED_VOCABULARY></CV_RESOURCE>"""


class Occurrence(NamedTuple):
    filename: str
    start_ms: int
    end_ms: int


@dataclass(frozen=True)
class Corpus:
    directory: Path
    walk_occurrences: list[Occurrence]
    """The eight occurrences of WALK, sorted: two glossed and two unglossed in a.eaf, then four in b.pose."""

    def match_hits(self, hits):
        """Return the occurrence that contains the midpoint of each of `hits`, if there is one. The list is sorted."""
        return sorted(
            occurrence
            for hit in hits
            for occurrence in self.walk_occurrences
            if occurrence.filename == hit.file.name
            and occurrence.start_ms < (hit.start_ms + hit.end_ms) / 2 < occurrence.end_ms
        )


@pytest.fixture
def corpus(tmp_path):
    """Return two recordings. a.eaf is half glossed and has a time origin. b.pose is left-handed and has no EAF."""
    directory = tmp_path / "corpus"
    rows_by_filename = {
        "a.eaf": to_rows(write_signer_pose(directory / "a.pose"), -ORIGIN_MS),
        "b.pose": to_rows(write_signer_pose(directory / "b.pose", seed=2, is_left_handed=True)),
    }
    write_eaf(directory / "a.eaf", {"Gloss": rows_by_filename["a.eaf"][:12]}, [("./a.mp4", ORIGIN_MS)])
    walk_occurrences = [
        Occurrence(filename, start_ms, end_ms)
        for filename, rows in rows_by_filename.items()
        for start_ms, end_ms, gloss in rows
        if gloss == "WALK"
    ]
    return Corpus(directory, walk_occurrences)


def test_search_gloss_finds_every_occurrence(corpus):
    hits = search(corpus.directory, gloss="WALK", top=12)
    assert sorted(set(corpus.match_hits(hits))) == corpus.walk_occurrences


def test_search_writes_csv_in_rank_order(corpus, run_cli, tmp_path):
    csv_path = tmp_path / "hits.csv"
    assert run_cli("search", corpus.directory, "--gloss", "WALK", "--top", 8, "--csv", csv_path).exit_code == 0
    rows = list(csv.DictReader(csv_path.read_text("utf-8-sig").splitlines()))
    confidences = [row["confidence"] for row in rows]
    assert ",".join(rows[0]) == "rank,file,signer,start_ms,end_ms,similarity,gloss,query,confidence,hand,check"
    assert [row["rank"] for row in rows] == list("12345678")
    assert confidences == sorted(confidences, reverse=True)
    assert {row["gloss"] for row in rows} == {"WALK", ""}


def test_search_unglossed_omits_glossed_occurrences(corpus):
    hits = search(corpus.directory, gloss="WALK", unglossed=True, top=6)
    assert corpus.match_hits(hits) == corpus.walk_occurrences[2:]


def test_search_span_omits_query_span(corpus):
    query, *expected = corpus.walk_occurrences
    hits = search(corpus.directory, span=(corpus.directory / "a.eaf", query.start_ms, query.end_ms), top=7)
    assert corpus.match_hits(hits) == expected


def test_search_span_accepts_file_outside_corpus(corpus):
    query = corpus.walk_occurrences[0]
    hits = search(corpus.directory / "b.pose", span=(corpus.directory / "a.eaf", query.start_ms, query.end_ms), top=4)
    assert corpus.match_hits(hits) == corpus.walk_occurrences[4:]


def test_search_clip_needs_no_glosses(corpus, tmp_path):
    write_signer_pose(tmp_path / "clip.pose", [["WALK"]], seed=9)
    hits = search(corpus.directory / "b.pose", clip=tmp_path / "clip.pose", top=4)
    assert corpus.match_hits(hits) == corpus.walk_occurrences[4:]


def test_search_gloss_uses_model_references_without_corpus_tokens(corpus, tmp_path):
    index(corpus.directory, tmp_path / "model")
    hits = search(corpus.directory / "b.pose", gloss="WALK", model=tmp_path / "model", top=4)
    assert corpus.match_hits(hits) == corpus.walk_occurrences[4:]


def test_search_counts_top_and_rank_for_each_gloss(corpus, run_cli):
    hits = search(corpus.directory, gloss=["WALK", "SUN", "WALK"], top=2)
    assert hits == search(corpus.directory, gloss="WALK", top=2) + search(corpus.directory, gloss="SUN", top=2)
    assert [(hit.query, hit.rank) for hit in hits] == [("WALK", 1), ("WALK", 2), ("SUN", 1), ("SUN", 2)]
    lines = run_cli("search", corpus.directory, "--gloss", "WALK", "--gloss", "SUN", "--top", 1).stdout.splitlines()
    assert lines[::2] == ["WALK:", "SUN:"]


def test_search_with_model_finds_suggestions_of_spot(corpus, tmp_path):
    index(corpus.directory / "a.eaf", tmp_path / "model")
    (result,) = spot(corpus.directory / "b.pose", model=tmp_path / "model", empty_segments=False)
    (spottings,) = result.spottings.values()
    glosses = [spotting.gloss for spotting in spottings]
    hits = search(corpus.directory / "b.pose", gloss=glosses, model=tmp_path / "model", top=5)
    assert len(glosses) > 12
    for spotting in spottings:
        assert any(hit.query == spotting.gloss and hit.overlaps(spotting) for hit in hits)


def test_search_reports_gloss_text_of_each_file(tmp_path):
    ecv_path = tmp_path / "lexicon.ecv"
    ecv_path.write_text(BILINGUAL_ECV, "utf-8")
    texts_by_stem = {"dutch": ["LOPEN"] * 4, "english": ["WALK", "WALK*", "?WALK", "WALK"]}
    for seed, (stem, texts) in enumerate(texts_by_stem.items()):
        rows = [row for row in to_rows(write_signer_pose(tmp_path / f"{stem}.pose", seed=seed)) if row[2] == "WALK"]
        write_eaf(
            tmp_path / f"{stem}.eaf", {"Gloss": [(*row[:2], text) for row, text in zip(rows, texts, strict=True)]}
        )

    hits = search(tmp_path, gloss="WALK", ecv=ecv_path, top=8)

    hits.sort(key=lambda hit: (hit.file, hit.start_ms))
    assert [hit.gloss for hit in hits] == [*texts_by_stem["dutch"], *texts_by_stem["english"]]
    assert {hit.query for hit in hits} == {"WALK"}


@pytest.mark.usefixtures("networks")
@pytest.mark.parametrize("filename", ["broken.pose", "broken.mp4"])
@pytest.mark.parametrize("rows", [None, [(0, 400, "WALK")]])
def test_search_skips_unreadable_media(corpus, run_cli, filename, rows):
    expected = search(corpus.directory, gloss="WALK")
    (corpus.directory / filename).write_bytes(b"not media")
    if rows:
        write_eaf(corpus.directory / "broken.eaf", {"Gloss": rows})
    assert search(corpus.directory, gloss="WALK") == expected
    assert filename in run_cli("search", corpus.directory, "--gloss", "WALK").stderr


def test_search_uses_each_eaf_that_glosses_part_of_one_video(tmp_path):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    write_eaf(tmp_path / "part1.eaf", {"Gloss": rows[:14]}, ["./talk.pose"])
    write_eaf(tmp_path / "part2.eaf", {"Gloss": rows[14:]}, ["./talk.pose"])
    write_eaf(tmp_path / "draft.eaf", {"Gloss": rows[:6]}, ["./talk.pose"])

    hits = search(tmp_path, gloss="WALK", top=4)

    expected = [("part1" if number < 14 else "part2", "WALK") for number, row in enumerate(rows) if row[2] == "WALK"]
    assert sorted((hit.file.stem, hit.gloss) for hit in hits) == expected
    unglossed_hits = search(tmp_path, gloss="WALK", unglossed=True)
    assert not any(hit.overlaps(Span(*row[:2])) for hit in unglossed_hits for row in rows)


@pytest.mark.parametrize("option", ["csv", "report"])
def test_search_replaces_only_its_own_outputs(corpus, tmp_path, option):
    output_path = tmp_path / "output"
    search(corpus.directory, gloss="WALK", top=1, **{option: output_path})
    search(corpus.directory, gloss="SUN", top=1, **{option: output_path})
    assert "SUN" in output_path.read_text("utf-8")
    output_path.write_text("notes")
    with pytest.raises(SignSpotError, match="not an earlier result"):
        search(corpus.directory, gloss="WALK", **{option: output_path})


@pytest.mark.parametrize(
    ("options", "expected_fragments"),
    [
        ([], ["no query was given", "--gloss"]),
        (["--gloss", "walk"], ["Write it as WALK"]),
        (["--gloss", "WALK", "--gloss", "ABSENT"], ["no reference for the gloss ABSENT"]),
        (["--gloss", " "], ["is not a gloss"]),
    ],
)
def test_search_command_reports_invalid_query(corpus, run_cli, options, expected_fragments):
    assert_one_line_error(run_cli("search", corpus.directory, *options), *expected_fragments)


def test_search_rejects_two_queries(corpus):
    with pytest.raises(SignSpotError, match="--gloss and --clip: these options cannot be combined"):
        search(corpus.directory, gloss="WALK", clip=corpus.directory / "b.pose")


@pytest.mark.parametrize(
    ("span", "signer", "expected_message"),
    [
        (("a.eaf", 90_000, 90_500), None, "no moving hand is visible from 90000 to 90500 ms"),
        (("a.eaf", 900, 100), None, r"span \(900, 100\) is invalid"),
        (("missing.eaf", 100, 900), None, "does not exist"),
        (("a.eaf", 100, 900), "S9", "no signer with media is named 'S9'"),
    ],
)
def test_search_rejects_invalid_span(corpus, span, signer, expected_message):
    filename, start_ms, end_ms = span
    with pytest.raises(SignSpotError, match=expected_message):
        search(corpus.directory, span=(corpus.directory / filename, start_ms, end_ms), signer=signer)
