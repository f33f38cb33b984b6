"""The one place that starts onnxruntime."""

import os
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray

# Only those that compute in full float32, as the cards' figures were measured, and that threads may share.
_GPU_PROVIDERS = {"CUDAExecutionProvider": {"use_tf32": "0"}, "MIGraphXExecutionProvider": {}}


def open_session(graph: bytes, weights: Mapping[str, NDArray[Any]] | None = None, *, large: bool = False) -> Any:
    """A session for an ONNX graph. `weights` fills the initializers that the graph marks as external.

    A `large` graph runs on a GPU where onnxruntime has a provider for one.
    """
    # Unless this is set before its import, onnxruntime stores a device ID and uploads usage events.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Jobs spread clips over the cores, and one thread gives the same bits on every machine size.
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Or bytes that passed as ONNX could be read in onnxruntime's own format.
    options.add_session_config_entry("session.load_model_format", "ONNX")
    if weights:
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
        options.add_external_initializers(list(weights), values)
    gpus = [each for each in _GPU_PROVIDERS.items() if large and each[0] in onnxruntime.get_available_providers()]
    return onnxruntime.InferenceSession(
        graph, options, providers=[*gpus, "CPUExecutionProvider"], enable_fallback=bool(gpus)
    )
