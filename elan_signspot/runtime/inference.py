"""This module runs neural networks on the CPU. It is the only module that imports OpenVINO."""

import hashlib
import importlib
import platform
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain, repeat
from pathlib import Path
from typing import Any, Self

from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats
from elan_signspot.runtime.compiled_networks import load_compiled_network, save_compiled_network
from elan_signspot.runtime.cpp_runtime import load_cpp_runtime
from elan_signspot.runtime.pruning import prune_zero_channels
from elan_signspot.runtime.quantization import quantize_convolutions

_CONVERTER_MODULE = "openvino.tools.ovc"
# The default precision is bf16 or f16 on some processors, which would make results depend on the machine.
_PROPERTIES: dict[str, object] = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
# A network with several streams hands each call over to one of its own threads, which is slower than a copy per caller.
_ONE_THREAD = _PROPERTIES | {"INFERENCE_NUM_THREADS": 1, "NUM_STREAMS": 1}
# Increment this with any change to the result of `_read_image_network`, so that stored networks are compiled again.
_TRANSFORM_VERSION = 1
# These are the names of x86-64 on Windows and elsewhere. The quantized networks have not been measured on ARM.
_QUANTIZING_MACHINES = frozenset({"AMD64", "x86_64"})

# OpenVINO's bindings initialize C++ statics on first use, and release the GIL meanwhile. A second thread then waits
# for the static while it holds the GIL, which is a deadlock. So only repeated inference may run concurrently.
_initialization_lock = threading.Lock()


def _convert_model(*arguments: Any, **options: Any) -> Any:
    """Import OpenVINO's converter, and call its `convert_model`."""
    return importlib.import_module(_CONVERTER_MODULE).convert_model(*arguments, **options)


def _import_openvino() -> Any:
    """Return the `openvino` module. A None in `sys.modules` makes an import fail, which OpenVINO tolerates here."""
    load_cpp_runtime()
    # Importing the converter sends a usage event and writes to the home directory, unless this import fails.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    if "openvino" not in sys.modules:
        # The converter takes half of OpenVINO's import time, and only Keras's export calls it.
        sys.modules[_CONVERTER_MODULE] = None  # type: ignore[assignment]
        try:
            import openvino
        finally:
            del sys.modules[_CONVERTER_MODULE]
        openvino.convert_model = _convert_model
    return importlib.import_module("openvino")


ov = _import_openvino()


@cache
def _get_core() -> Any:
    return ov.Core()


@dataclass(frozen=True, kw_only=True)
class ImageNetworkOptions:
    """These options state how a TFLite network for images is compiled."""

    output_names: tuple[str, ...]
    """Only these outputs are computed."""
    input_min: float = 0.0
    """The input is 8-bit RGB, which is scaled to the range from this value to 1."""
    is_quantized: bool = False
    """Whether the convolutions use 8-bit integers, on processors where that is faster."""


class Network:
    """This is a compiled network with one input. Any thread may call it."""

    def __init__(self, create_request: Callable[[], Any]) -> None:
        """`create_request` returns an inference request. There is one for each concurrent call."""
        self._create_request = create_request
        self._idle_requests: list[Any] = []

    @classmethod
    def from_tflite(cls, path: Path, options: ImageNetworkOptions) -> Self:
        """Load the image network at `path`. Each concurrent call runs its own copy, on the calling thread."""
        read_model = partial(_read_image_network, path, options)
        copies = _load_or_compile(read_model, _ONE_THREAD, name=path.stem, revision=(_TRANSFORM_VERSION, options))
        return cls(lambda: next(copies).create_infer_request())

    @classmethod
    @lru_cache(maxsize=4)
    def from_ir(cls, graph: bytes, weights: bytes, stored_name: str | None = None) -> Self:
        """Compile `graph` and `weights` in OpenVINO's IR format. Raise RuntimeError if they are damaged.

        With `stored_name`, the result is kept in the data directory. A network that a user has trained must have none.
        """

        def read_model() -> Any:
            return _get_core().read_model(graph, weights)

        if stored_name:
            revision = hashlib.sha256(graph + weights).hexdigest()
            copies = _load_or_compile(read_model, _PROPERTIES, name=stored_name, revision=revision)
            with _initialization_lock:
                return cls(next(copies).create_infer_request)
        with _initialization_lock:
            return cls(_get_core().compile_model(read_model(), "CPU", _PROPERTIES).create_infer_request)

    def __call__(self, batch: NDArray[Any]) -> tuple[Floats, ...]:
        """Return the network's outputs for `batch`."""
        try:
            request = self._idle_requests.pop()
        except IndexError:
            with _initialization_lock:
                return self._run_request(self._create_request(), batch)
        return self._run_request(request, batch)

    def _run_request(self, request: Any, batch: NDArray[Any]) -> tuple[Floats, ...]:
        outputs = request.infer(batch, share_inputs=True).to_tuple()
        self._idle_requests.append(request)
        return outputs


def _load_or_compile(
    read_model: Callable[[], Any], properties: dict[str, object], *, name: str, revision: object
) -> Iterator[Any]:
    """Return endless compiled copies of the result of `read_model`, which is stored as `name` for later runs.

    A stored network is used only if it has the same `revision`, OpenVINO version and processor, and can be imported.
    Taking a copy requires `_initialization_lock`.
    """
    with _initialization_lock:
        core = _get_core()
        key = repr((revision, ov.get_version(), core.get_property("CPU", "FULL_DEVICE_NAME")))
    if stored_content := load_compiled_network(name, key):
        # OpenVINO refuses a network for another instruction set, which processors of the same name can have.
        with _initialization_lock, suppress(RuntimeError):
            return _import_copies(stored_content, properties)
    with _initialization_lock:
        content = core.compile_model(read_model(), "CPU", properties).export_model().getvalue()
        copies = _import_copies(content, properties)
    save_compiled_network(name, key, content)
    return copies


def _import_copies(content: bytes, properties: dict[str, object]) -> Iterator[Any]:
    """Return endless copies of the exported network `content`. Only the first is imported at once."""
    copies = map(_get_core().import_model, repeat(content), repeat("CPU"), repeat(properties))
    return chain([next(copies)], copies)


def _read_image_network(path: Path, options: ImageNetworkOptions) -> Any:
    """Return the OpenVINO model of the TFLite file at `path`, transformed as `options` state."""
    full_model = _get_core().read_model(path)
    prune_zero_channels(full_model, ov.opset13.gather)
    output_nodes = [full_model.output(name).node for name in options.output_names]
    model = ov.Model(output_nodes, full_model.get_parameters())
    if options.is_quantized and platform.machine() in _QUANTIZING_MACHINES:
        quantize_convolutions(model, ov.opset13)
    processor = ov.preprocess.PrePostProcessor(model)
    processor.input().tensor().set_element_type(ov.Type.u8)
    steps = processor.input().preprocess().convert_element_type(ov.Type.f32).scale(255 / (1 - options.input_min))
    if options.input_min:
        steps.mean(-options.input_min)
    return processor.build()
