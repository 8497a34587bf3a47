"""Writers of small corpora, and readers of model files that are independent of SignSpot's schema."""

import json
import zipfile

from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def write_recording(eaf_path, seed, participant=None, first_gloss=None):
    """Write a fully glossed EAF and its .pose file, and return `eaf_path`. `first_gloss` relabels the first token."""
    rows = to_rows(write_signer_pose(eaf_path.with_suffix(".pose"), seed=seed))
    if first_gloss:
        rows[0] = (*rows[0][:2], first_gloss)
    return write_eaf(eaf_path, {"Gloss": rows}, participants={"Gloss": participant})


def list_recordings(model):
    """Return the file name of each source that `model` has references from."""
    return [references.source.recording for references in model.references]


def read_members(path):
    """Return the content of each member of the zip archive at `path`, by name."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def read_model_text(path):
    """Return the text of all the manifests of the model at `path`."""
    return "".join(content.decode() for name, content in read_members(path).items() if name.endswith(".json"))


def assert_same_model(actual_path, expected_path):
    """Assert that two model files are identical, except for their withdrawals and the directories of their sources."""
    actual_members = read_members(actual_path)
    expected_members = read_members(expected_path)
    assert _pop_manifest(actual_members) == _pop_manifest(expected_members)
    assert actual_members.keys() == expected_members.keys()
    assert [name for name, content in expected_members.items() if actual_members[name] != content] == []


def downgrade_to_format_2(path):
    """Rewrite the model at `path` without what format 3 has added."""
    members = {name: content for name, content in read_members(path).items() if not name.startswith("fallback/")}
    manifest = _pop_manifest(members) | {"format": 2}
    del manifest["has_fallback"]
    for source in manifest["seen"] + manifest["test_list"]:
        del source["intervals"]
    for sign in manifest["lexicon"]:
        del sign["listed"]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in {"manifest.json": json.dumps(manifest), **members}.items():
            archive.writestr(name, content)


def _pop_manifest(members):
    """Remove the manifest from `members`, and return it without withdrawals and path digests."""
    manifest = json.loads(members.pop("manifest.json"))
    del manifest["withdrawals"]
    for source in manifest["seen"] + manifest["test_list"]:
        del source["path_digest"]
    return manifest
