import re
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from elan_signspot.models.pretrained import load_pretrained_encoder
from elan_signspot.runtime import inference
from elan_signspot.runtime.cache import load_entry
from elan_signspot.runtime.compiled_networks import save_compiled_network
from elan_signspot.runtime.inference import ImageNetworkOptions, Network, ov
from elan_signspot.runtime.pruning import prune_zero_channels

RECROP_OPTIONS = ImageNetworkOptions(output_names=("output_crop",))


def count_activation_channels(model):
    return sum(node.output(0).shape[1] for node in model.get_ops() if node.get_type_name() == "Clamp")


def run_model(model, image):
    return ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(image)[0]


def test_prune_zero_channels_shrinks_the_hand_network_without_changing_its_output(networks):
    full_model = ov.Core().read_model(networks / "hand_landmark_full.tflite")
    pruned_model = ov.Core().read_model(networks / "hand_landmark_full.tflite")

    prune_zero_channels(pruned_model, ov.opset13.gather)

    image = np.random.default_rng(0).random((1, 224, 224, 3), np.float32)
    np.testing.assert_allclose(run_model(pruned_model, image), run_model(full_model, image), atol=0.05)
    assert count_activation_channels(pruned_model) < 0.85 * count_activation_channels(full_model)


def test_from_tflite_serializes_concurrent_calls(networks, empty_home, monkeypatch):
    """OpenVINO can deadlock if two threads initialize it at once."""
    events = []

    def prune_slowly(*_):
        events.append("start")
        time.sleep(0.2)
        events.append("end")

    def load_network(_):
        return Network.from_tflite(networks / "hand_recrop.tflite", RECROP_OPTIONS)

    monkeypatch.setattr(inference, "prune_zero_channels", prune_slowly)
    monkeypatch.setattr(inference, "load_compiled_network", lambda *_: None)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(load_network, range(2)))
    assert events == ["start", "end"] * 2


@pytest.mark.parametrize(
    ("change", "expected_compile_count"), [("none", 0), ("damage", 1), ("options", 1), ("instruction set", 1)]
)
def test_from_tflite_reuses_only_a_matching_stored_network(
    networks, empty_home, monkeypatch, change, expected_compile_count
):
    path = networks / "hand_recrop.tflite"
    image = np.random.default_rng(0).integers(256, size=(1, 256, 256, 3), dtype=np.uint8)
    (first_output,) = Network.from_tflite(path, RECROP_OPTIONS)(image)
    (entry_path,) = empty_home.glob("compiled/*.npz")
    if change == "damage":
        content = bytearray(entry_path.read_bytes())
        content[len(content) // 2] ^= 1
        entry_path.write_bytes(content)
    if change == "instruction set":
        entry = load_entry(entry_path)
        # OpenVINO records the instruction set in the content, and refuses to import it on another.
        content = re.sub(rb"isa=.", b"isa=?", entry["model"].tobytes())
        save_compiled_network(path.stem, entry["key"], content)
    options = ImageNetworkOptions(output_names=("output_crop",), input_min=-1 if change == "options" else 0.0)
    compiled_models = []
    monkeypatch.setattr(inference, "prune_zero_channels", lambda model, _: compiled_models.append(model))

    (output,) = Network.from_tflite(path, options)(image)
    Network.from_tflite(path, options)  # This finds the network that the previous call has stored.

    assert len(compiled_models) == expected_compile_count
    assert np.array_equal(output, first_output) == (change != "options")


def test_from_tflite_gives_concurrent_calls_their_own_outputs(networks):
    network = Network.from_tflite(networks / "hand_recrop.tflite", RECROP_OPTIONS)
    images = np.random.default_rng(0).integers(256, size=(40, 1, 256, 256, 3), dtype=np.uint8)
    expected_outputs = [network(image) for image in images]

    with ThreadPoolExecutor(4) as pool:
        outputs = list(pool.map(network, images))

    np.testing.assert_array_equal(outputs, expected_outputs)


def test_from_ir_stores_nothing_without_a_name(empty_home):
    encoder = load_pretrained_encoder()
    compile_network = Network.from_ir.__wrapped__

    compile_network(Network, encoder.graph, encoder.weights)
    assert not list(empty_home.glob("compiled/*"))

    compile_network(Network, encoder.graph, encoder.weights, "encoder")
    assert (empty_home / "compiled/encoder.npz").is_file()
