import pytest

from tussis.engine.base.inference import open_session
from tussis.engine.sounds import detection

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


@pytest.mark.parametrize(
    ("installed", "large", "asked"),
    [
        ([CUDA, CPU], True, [(CUDA, {"use_tf32": "0"}), CPU]),
        ([CUDA, CPU], False, [CPU]),
        (["AzureExecutionProvider", "CoreMLExecutionProvider", CPU], True, [CPU]),
    ],
)
def test_only_a_large_graph_asks_for_a_gpu_and_only_at_full_precision(monkeypatch, installed, large, asked):
    # Loads onnxruntime in the way that keeps its telemetry off.
    detection.load()
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: installed)
    monkeypatch.setattr("onnxruntime.InferenceSession", lambda *_, providers, **__: providers)
    assert open_session(b"", large=large) == asked
