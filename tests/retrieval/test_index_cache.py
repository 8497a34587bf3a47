"""Tests of when the search cache is used, and of the spans that its index embeds."""

from dataclasses import replace

import numpy as np
import pytest

from elan_signspot import search
from elan_signspot.core.arrays import normalize_l2
from elan_signspot.core.recording import Media
from elan_signspot.embedding.encoder import Encoder, PoolingWeights
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.retrieval.embedding_index import EmbeddingIndex, Windows
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.tracking.pose_tracks import read_pose_track
from examples.generate import STORY
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def test_search_loads_no_track_or_network_if_nothing_changed(tmp_path, monkeypatch):
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": to_rows(write_signer_pose(tmp_path / "a.pose"))[:12]})
    expected = search(eaf_path, gloss="SUN")
    monkeypatch.setattr(IndexCache, "load_motion", lambda *_: pytest.fail("a track was loaded again"))
    monkeypatch.setattr(Encoder, "network", property(lambda _: pytest.fail("the encoder was compiled")))
    monkeypatch.setattr(Encoder, "embedding_dim", property(lambda _: pytest.fail("the encoder was run")))
    assert search(eaf_path, gloss="SUN") == expected


def test_search_embeds_only_tokens_after_eaf_edit(tmp_path, monkeypatch):
    rows = to_rows(write_signer_pose(tmp_path / "a.pose"))
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": [(*rows[0][:2], "NEW")]})
    search(eaf_path, gloss="NEW")
    start_ms, end_ms, gloss = next(row for row in rows if row[2] != rows[0][2])
    write_eaf(eaf_path, {"Gloss": [(start_ms, end_ms, "NEW")]})
    monkeypatch.setattr(EmbeddingIndex, "from_motion", lambda *_: pytest.fail("the media was indexed again"))

    (hit,) = search(eaf_path, gloss="NEW", top=1, unglossed=True)

    assert [row[2] for row in rows if row[0] < (hit.start_ms + hit.end_ms) / 2 < row[1]] == [gloss]


@pytest.mark.parametrize("pooling", [PoolingWeights(), PoolingWeights(input_weight=0.1, input_delta_weight=0.1)])
def test_embed_windows_approximates_spotter_vectors(tmp_path, pooling):
    write_signer_pose(tmp_path / "right.pose")
    write_signer_pose(tmp_path / "left.pose", STORY[:1], is_left_handed=True)
    tracks = [read_pose_track(Media(tmp_path / name)) for name in ("right.pose", "left.pose")]
    motion = SignerMotion(replace(tracks[0], points_px=np.concatenate([track.points_px for track in tracks])))
    model = Model.from_pretrained()
    model = replace(model, encoder=replace(model.encoder, pooling=pooling))
    index = EmbeddingIndex.from_motion(model, motion)
    windows = Windows(*np.nonzero(index.inverse_norms))

    actual = index.embed_windows(model.encoder, windows)

    expected = DefaultRecipe().embed_spans(model, motion, windows.to_frames())
    assert index.is_mirrored.any()
    assert np.vecdot(normalize_l2(actual), normalize_l2(expected)).min() > 0.97
