"""Test that malicious files are rejected with a one-line error, by a process with limited memory and CPU time."""

import io
import shutil
import struct
import zipfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from elan_signspot import index
from tests.support.paths import EXAMPLES_DIRECTORY
from tests.support.recordings import write_half_glossed_recording

RESOURCE_LIMITS = "setrlimit(RLIMIT_DATA, (1500 * 2**20,) * 2); setrlimit(RLIMIT_CPU, (20, 20))"
PRIVATE_TEXT = "contents-of-a-private-file"
# The "billion laughs" document: &e10; expands to 10**10 copies of &e0;.
NESTED_ENTITIES = '<!ENTITY e0 "lol">' + "".join(
    f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10)
)
CONCAT_PLAYLIST = "ffconcat version 1.0\nfile story.mp4\n"
HLS_PLAYLIST = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nfile:story.mp4\n#EXT-X-ENDLIST\n"


class Scenario(NamedTuple):
    """A scenario is a command line, and the file that its error must name."""

    arguments: list
    invalid_path: Path


def insert_entity(eaf_path, declarations, entity_name):
    doctype = f"<!DOCTYPE ANNOTATION_DOCUMENT [{declarations}]>".encode()
    reference = f"&{entity_name};".encode()
    content = eaf_path.read_bytes().replace(b"<ANNOTATION_DOCUMENT", doctype + b"<ANNOTATION_DOCUMENT")
    content = content.replace(b"SUN", reference)
    content = content.replace(b'AUTHOR="', b'AUTHOR="' + reference)
    eaf_path.write_bytes(content)
    return Scenario(["spot", eaf_path], eaf_path)


def write_entity_expansion(eaf_path):
    return insert_entity(eaf_path, NESTED_ENTITIES, "e10")


def write_external_entity(eaf_path):
    private_path = eaf_path.with_name("private.txt")
    private_path.write_text(PRIVATE_TEXT)
    return insert_entity(eaf_path, f'<!ENTITY e SYSTEM "{private_path.as_uri()}">', "e")


def write_ecv_entity_expansion(eaf_path):
    ecv_path = eaf_path.with_name("a.ecv")
    ecv_path.write_text(f"<!DOCTYPE a [{NESTED_ENTITIES}]><a><CV_ENTRY>&e10;</CV_ENTRY></a>")
    return Scenario(["spot", eaf_path, "--ecv", ecv_path], ecv_path)


def write_deep_nesting(eaf_path):
    eaf_path.write_bytes(b"<a>" * 2_000_000 + b"</a>" * 2_000_000)
    return Scenario(["spot", eaf_path], eaf_path)


def write_oversized_file(eaf_path, *, suffix, option=None):
    path = eaf_path.with_suffix(suffix)
    with path.open("wb") as file:
        file.truncate(10 * 2**30)  # The file is sparse, so it uses no disk space.
    option_arguments = [option, path] if option else []
    return Scenario(["spot", eaf_path, *option_arguments], path)


def write_modified_model(eaf_path, transform_members):
    model_path = eaf_path.with_name("model")
    index(eaf_path, model_path)
    with zipfile.ZipFile(io.BytesIO(model_path.read_bytes())) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(model_path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in transform_members(members).items():
            archive.writestr(name, content)
    return Scenario(["spot", eaf_path, "--model", model_path], model_path)


def write_zip_bomb(eaf_path):
    return write_modified_model(eaf_path, lambda members: members | {"vectors.npy": bytes(200 * 2**20)})


def write_oversized_array_header(eaf_path):
    def replace_shape(members):
        # The replacement consumes the header's padding, so the header's length is unchanged.
        return members | {"labels.npy": members["labels.npy"].replace(b"(12,), }" + b" " * 11, b"(1200000000000,), }")}

    return write_modified_model(eaf_path, replace_shape)


def write_path_traversal(eaf_path):
    return write_modified_model(eaf_path, lambda members: {f"../{name}": content for name, content in members.items()})


def patch_pose_header(eaf_path, *, offset, replacement):
    """Overwrite the bytes at `offset` from the frame rate, which is followed by the frame and person counts."""
    pose_path = eaf_path.with_suffix(".pose")
    content = bytearray(pose_path.read_bytes())
    start_index = content.index(struct.pack("<f", 25)) + offset
    content[start_index : start_index + len(replacement)] = replacement
    pose_path.write_bytes(content)
    return Scenario(["spot", eaf_path], pose_path)


def write_playlist(eaf_path, *, text):
    shutil.copy(EXAMPLES_DIRECTORY / "story.mp4", eaf_path.parent)
    playlist_path = eaf_path.with_name("list.mp4")
    playlist_path.write_text(text)
    return Scenario(["track", playlist_path], playlist_path)


SCENARIO_FACTORIES = {
    "entity expansion": write_entity_expansion,
    "external entity": write_external_entity,
    "entity expansion in ECV": write_ecv_entity_expansion,
    "deep nesting": write_deep_nesting,
    "oversized EAF": partial(write_oversized_file, suffix=".eaf"),
    "oversized pose": partial(write_oversized_file, suffix=".pose"),
    "oversized ECV": partial(write_oversized_file, suffix=".ecv", option="--ecv"),
    "oversized Signbank": partial(write_oversized_file, suffix=".csv", option="--signbank"),
    "oversized model": partial(write_oversized_file, suffix=".zip", option="--model"),
    "zip bomb": write_zip_bomb,
    "oversized array header": write_oversized_array_header,
    "path traversal": write_path_traversal,
    "maximum pose counts": partial(patch_pose_header, offset=4, replacement=struct.pack("<IH", 2**32 - 1, 2**16 - 1)),
    "wrong pose frame count": partial(patch_pose_header, offset=4, replacement=struct.pack("<I", 2_000_000)),
    "tiny pose frame rate": partial(patch_pose_header, offset=0, replacement=struct.pack("<f", 1e-9)),
    "concat playlist": partial(write_playlist, text=CONCAT_PLAYLIST),
    "HLS playlist": partial(write_playlist, text=HLS_PLAYLIST),
}


@pytest.mark.usefixtures("networks")
@pytest.mark.parametrize("create_scenario", SCENARIO_FACTORIES.values(), ids=SCENARIO_FACTORIES)
def test_cli_rejects_hostile_file_without_side_effects(tmp_path, run_constrained_cli, create_scenario):
    corpus_directory = tmp_path / "corpus"
    eaf_path, _ = write_half_glossed_recording(corpus_directory)
    scenario = create_scenario(eaf_path)
    expected_paths = set(tmp_path.rglob("*"))

    result = run_constrained_cli(*scenario.arguments, limits=RESOURCE_LIMITS, working_directory=corpus_directory)

    assert result.returncode == 1, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert result.stderr.startswith(f"Error: {scenario.invalid_path}: ")
    assert PRIVATE_TEXT not in result.stderr
    assert set(tmp_path.rglob("*")) == expected_paths


def test_cli_accepts_valid_file_under_same_limits(tmp_path, run_constrained_cli):
    eaf_path, _ = write_half_glossed_recording(tmp_path)

    result = run_constrained_cli("spot", eaf_path, limits=RESOURCE_LIMITS)

    assert result.returncode == 0, result.stderr
