"""The cough detector beside a network of YAMNet's shape, on one core.

Speed does not depend on the weights, so they are random, and no outputs are compared. Both sides run on onnxruntime.
"""

import numpy as np
import onnx
from threadpoolctl import threadpool_limits

from tests.benchmarks.peers.race import Race, timed
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import find_recordings, read_clip
from tussis.engine.base.inference import open_session
from tussis.engine.features.sets.vggish import log_mel_patches
from tussis.engine.learning.graph import Graph
from tussis.engine.sounds.detection import detect

# The channels and stride of each separable convolution: MobileNetV1.
LAYERS = [(64, 1), (128, 2), (128, 1), (256, 2), (256, 1), (512, 2), *[(512, 1)] * 5, (1024, 2), (1024, 1)]
CLASSES = 521


def yamnet_shaped():
    graph, random = Graph(96 * 64), np.random.default_rng(0)

    def convolve(values, shape, **geometry):
        weights = random.normal(0, (2 / np.prod(shape[1:])) ** 0.5, shape)
        return graph.add("Relu", graph.add("Conv", values, weights, pads=[shape[2] // 2] * 4, **geometry))

    values = convolve(graph.add("Reshape", graph.input, np.array([-1, 1, 96, 64])), (32, 1, 3, 3), strides=[2, 2])
    inputs = 32
    for outputs, stride in LAYERS:
        values = convolve(values, (inputs, 1, 3, 3), strides=[stride] * 2, group=inputs)
        values, inputs = convolve(values, (outputs, inputs, 1, 1)), outputs
    scores = graph.add("Sigmoid", convolve(graph.add("GlobalAveragePool", values), (CLASSES, inputs, 1, 1)))
    model = onnx.load_from_string(graph.finish(scores))
    model.graph.output[0].type.tensor_type.ClearField("shape")
    return open_session(model.SerializeToString())


def races(data, _, __):
    session, clips = yamnet_shaped(), list(map(read_clip, find_recordings([data / "coughvid/audio"])[:100]))
    whole = Clip(np.concatenate([clip.samples for clip in clips]), clips[0].rate)

    def theirs(clips, at_once):
        for clip in clips:
            patches = log_mel_patches(clip.samples, clip.rate).reshape(-1, 96 * 64)
            for start in range(0, len(patches), at_once):
                session.run(None, {Graph.input: patches[start : start + at_once]})

    def race(title, clips):
        with threadpool_limits(1):
            # New clips each time, because what was heard in one is remembered.
            own = timed(lambda: [detect(Clip(clip.samples, clip.rate)) for clip in clips])[1]
            peer = min(timed(lambda at_once=each: theirs(clips, at_once))[1] for each in (1, 16))
        return Race(title, "YAMNet's layers", 10, own, peer)

    return [race("Finding coughs in 100 clips", clips), race(f"… as one of {whole.seconds / 60:.0f} minutes", [whole])]
