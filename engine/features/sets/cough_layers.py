"""What the sound classifier's inner layers hear. It learnt in many simulated rooms, so they move these little."""

from functools import cached_property
from typing import Any

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.arrays import Floats
from tussis.engine.base.inference import open_session
from tussis.engine.features.feature_set import FeatureSet
from tussis.engine.sounds.classifier import FRAMES_PER_STEP, SILENT_FRAMES
from tussis.engine.sounds.frames import mel_power, network_input
from tussis.engine.storage.cache import digest
from tussis.engine.storage.folders import RESOURCES

LAYERS_PATH = RESOURCES / "features" / "cough-layers.onnx"
_UNITS = {"early": 288, "middle": 96, "late": 96}


class CoughLayers(FeatureSet):
    name = "cough-layers"
    title = "Cough layers"

    @cached_property
    def revision(self) -> str:  # type: ignore[override]
        return digest(LAYERS_PATH.read_bytes())[:8]

    def columns(self) -> list[str]:
        units = [f"{layer}{unit}" for layer, count in _UNITS.items() for unit in range(count)]
        return [f"{unit}_{statistic}" for statistic in ("mean", "std") for unit in units]

    def describe(self, samples: Floats, rate: int) -> Floats:
        rows = np.pad(network_input(mel_power(Clip(samples, rate))), ((SILENT_FRAMES, SILENT_FRAMES), (0, 0)))
        layers, margin = self._session.run(None, {"rows": rows}), SILENT_FRAMES // FRAMES_PER_STEP
        steps = np.vstack([layer.reshape(-1, layer.shape[-1]) for layer in layers])[:, margin:-margin]
        return np.concatenate([steps.mean(axis=1), steps.std(axis=1)])

    @cached_property
    def _session(self) -> Any:
        return open_session(LAYERS_PATH.read_bytes())


FEATURE_SETS = [CoughLayers()]
