"""Corrupt valid files at random, and test that each either works or raises SignSpotError.

The environment variable FUZZ_RUNS multiplies the number of runs.
"""

import copy
import io
import json
import os
import random
import zipfile
from collections import Counter
from functools import partial

import pytest
from lxml import etree

from elan_signspot import SignSpotError, accept, check, index, search, spot
from elan_signspot.elan.protocol import parse_parameters, read_tier_file
from elan_signspot.formats.ecv import read_ecv
from elan_signspot.formats.signbank import read_signbank
from tests.support.fake_elan import write_elan_tier_file
from tests.support.lexicons import SIGNBANK_CSV, add_vocabulary
from tests.support.recordings import write_half_glossed_recording

REPLACEMENT_TEXTS = [
    *("", " ", "-1", "0", "1e9", "9" * 30, "999999999999", "٣", "NaN", "a1", "ts1", "..", "/", "%00", "x" * 5000),
    *("Gloss", "GlossL S1", "SignSpot_S1_R_gloss", "SignSpot_S1_R_confidence", "Coverage", "Included_In", "[]", "{}"),
]
REPLACEMENT_JSON_VALUES = [
    *(None, True, -1, 0, 2**70, 1.5, float("nan"), float("inf")),
    *("", "x", "\ud800\0", [], [[]], [None], {}, {"a": 1}),
]
# Byte mutations stay near the start of a file, where its header is.
MAX_MUTATION_OFFSET = 2000
MANIFEST_NAME = "manifest.json"


def corrupt_bytes(content, rng):
    buffer = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        offset = rng.randrange(min(len(buffer), MAX_MUTATION_OFFSET) + 1)
        size = rng.choice([0, 1, 1, 2, 4, 40])
        replacements = [rng.randbytes(size), b"\xff" * size, bytes(size), rng.choice(REPLACEMENT_TEXTS).encode(), b""]
        buffer[offset : offset + size] = rng.choice(replacements)
    return bytes(buffer)


def corrupt_json(value, rng):
    has_children = isinstance(value, dict | list) and len(value) > 0
    if not has_children or rng.random() < 0.1:
        return rng.choice(REPLACEMENT_JSON_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = corrupt_json(value[key], rng)
    return value


def corrupt_xml(content, rng):
    root = etree.fromstring(content)
    for _ in range(rng.randint(1, 3)):
        # Choose the tag first, so that rare tags are mutated as often as frequent ones.
        tag = rng.choice(sorted({element.tag for element in root.iterdescendants()} or {root.tag}))
        element = rng.choice(list(root.iter(tag)))
        mutation_selector = rng.random()
        if (element.text or "").startswith('{"format"'):
            element.text = json.dumps(corrupt_json(json.loads(element.text), rng))
        elif mutation_selector < 0.2 and element is not root:
            element.getparent().remove(element)
        elif mutation_selector < 0.3 and element is not root:
            element.addnext(copy.deepcopy(element))
        elif mutation_selector < 0.45 or not element.attrib:
            element.text = rng.choice(REPLACEMENT_TEXTS)
        elif mutation_selector < 0.6:
            del element.attrib[rng.choice(element.keys())]
        else:
            element.set(rng.choice(element.keys()), rng.choice(REPLACEMENT_TEXTS))
    return etree.tostring(root)


def corrupt_model(content, rng):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as input_archive, zipfile.ZipFile(buffer, "w") as output_archive:
        target_name = rng.choice(input_archive.namelist() + [MANIFEST_NAME] * 10)
        for name in input_archive.namelist():
            member = input_archive.read(name)
            if name == target_name == MANIFEST_NAME:
                member = json.dumps(corrupt_json(json.loads(member), rng))
            elif name == target_name:
                member = corrupt_bytes(member, rng)
            output_archive.writestr(name, member)
    return buffer.getvalue()


def run_fuzzer(path, corrupt_content, *, run_count, consumers):
    """Call each of `consumers` with `path` after corrupting the file. Both success and rejection must occur."""
    original_content = path.read_bytes()
    outcome_counts = Counter()
    for seed in range(run_count * int(os.environ.get("FUZZ_RUNS", 1))):
        corrupted_content = corrupt_content(original_content, random.Random(seed))
        for consumer in consumers:
            path.write_bytes(corrupted_content)
            try:
                consumer(path)
                outcome_counts["succeeded"] += 1
            except SignSpotError:
                outcome_counts["rejected"] += 1
            except Exception as error:
                error.add_note(f"The fuzzer's seed was {seed}.")
                raise
    assert outcome_counts.keys() == {"succeeded", "rejected"}


@pytest.fixture
def eaf_path(tmp_path):
    path, _ = write_half_glossed_recording(tmp_path, tier="GlossR S1")
    return path


@pytest.fixture
def signbank_path(tmp_path):
    path = tmp_path / "signbank.csv"
    path.write_text(SIGNBANK_CSV)
    return path


def test_commands_handle_corrupt_eaf(eaf_path):
    # Give the file a vocabulary, a media link, suggestions and accepted glosses, so that all can be corrupted.
    add_vocabulary(eaf_path, "adjacent")
    link = b'<MEDIA_DESCRIPTOR MEDIA_URL="./talk.mp4" MIME_TYPE="video/mp4" TIME_ORIGIN="0"/>'
    eaf_path.write_bytes(eaf_path.read_bytes().replace(b"<PROPERTY", link + b"<PROPERTY", 1))
    spot(eaf_path, in_place=True)
    accept(eaf_path, spans=[(0, 15_000)], in_place=True)
    consumers = [
        check,
        partial(spot, in_place=True),
        partial(accept, all=True, in_place=True),
        partial(search, gloss="SUN", top=1),
    ]

    run_fuzzer(eaf_path, corrupt_xml, run_count=80, consumers=consumers)


def test_commands_handle_corrupt_model(eaf_path, signbank_path, tmp_path):
    model_path = tmp_path / "model"
    index(eaf_path, model_path, signbank=signbank_path)
    second_eaf_path, _ = write_half_glossed_recording(tmp_path, "other", seed=1)
    consumers = [lambda path: spot(second_eaf_path, model=path), lambda path: index(second_eaf_path, path)]

    run_fuzzer(model_path, corrupt_model, run_count=50, consumers=consumers)


def test_spot_handles_corrupt_pose_file(eaf_path):
    run_fuzzer(eaf_path.with_suffix(".pose"), corrupt_bytes, run_count=100, consumers=[lambda _: spot(eaf_path)])


@pytest.mark.parametrize("corrupt_content", [corrupt_bytes, corrupt_xml])
def test_read_tier_file_handles_corrupt_file(tmp_path, corrupt_content):
    path = write_elan_tier_file(tmp_path / "tier.xml", [(0, 500, "A"), (600, 900, "B")])

    run_fuzzer(path, corrupt_content, run_count=500, consumers=[read_tier_file])


def test_read_ecv_handles_corrupt_file(eaf_path, tmp_path):
    add_vocabulary(eaf_path, "adjacent")

    run_fuzzer(tmp_path / "signs.ecv", corrupt_bytes, run_count=500, consumers=[read_ecv])


def test_read_signbank_handles_corrupt_file(signbank_path):
    run_fuzzer(signbank_path, corrupt_bytes, run_count=500, consumers=[read_signbank])


def test_parse_parameters_handles_corrupt_input(tmp_path):
    parameters_path = tmp_path / "parameters.xml"
    parameters_path.write_text('<PARAM><param name="video">a.mp4</param></PARAM>')
    consumers = [lambda path: parse_parameters(path.read_bytes())]

    run_fuzzer(parameters_path, corrupt_bytes, run_count=500, consumers=consumers)
