"""VGGish. Its reference is the same architecture in TF-Slim, the library that gave the checkpoint its names."""

import numpy as np
import onnx
import tensorflow.compat.v1 as tf
import tf_slim as slim

from network_export.graph_builder import GraphBuilder
from network_export.references import save_references
from tests.engine.features.seeded_networks import REFERENCES, seeded_tensor, synthetic_patches, synthetic_sound
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.weights import is_fetched, weights_path

# Each stage's number of convolutions, and their channels.
_STAGES = ((1, 64), (1, 128), (2, 256), (2, 512))
_HIDDEN_SIZE = 4096


def export(network: PretrainedNetwork) -> None:
    with tf.Graph().as_default(), tf.Session() as session:
        embedding = _slim_embedding(network.size)
        shapes = {variable.op.name: tuple(variable.shape.as_list()) for variable in tf.global_variables()}
        _export_graph(network, shapes)

        def run_seeded(gain: float) -> Floats:
            for variable in tf.global_variables():
                variable.load(seeded_tensor(variable.op.name, shapes[variable.op.name], gain))
            return session.run(embedding)

        published = None
        if is_fetched(network.name):
            tf.train.Saver().restore(session, str(weights_path(network)))
            published = session.run(embedding)
        save_references(network.name, run_seeded, published)
    _save_sample_checkpoint()
    _save_log_mel()


def _slim_embedding(size: int) -> tf.Tensor:
    value = tf.constant(synthetic_patches()[..., np.newaxis])
    with tf.variable_scope("vggish"):
        for stage, (count, channels) in enumerate(_STAGES, start=1):
            if count == 1:
                value = slim.conv2d(value, channels, 3, scope=f"conv{stage}")
            else:
                value = slim.repeat(value, count, slim.conv2d, channels, 3, scope=f"conv{stage}")
            value = slim.max_pool2d(value, 2)
        value = slim.repeat(slim.flatten(value), 2, slim.fully_connected, _HIDDEN_SIZE, scope="fc1")
        return slim.fully_connected(value, size, activation_fn=None, scope="fc2")


def _export_graph(network: PretrainedNetwork, shapes: dict[str, tuple[int, ...]]) -> None:
    graph = GraphBuilder()
    variables = iter(shapes.items())

    def dense(value: str) -> str:
        return graph.node("Gemm", value, graph.weight(*next(variables)), graph.weight(*next(variables)))

    value = graph.node("Unsqueeze", "input", graph.integers(1))
    for count, _ in _STAGES:
        for _ in range(count):
            kernel, bias = graph.kernel(*next(variables)), graph.weight(*next(variables))
            value = graph.node("Relu", graph.node("Conv", value, kernel, bias, pads=[1, 1, 1, 1]))
        value = graph.node("MaxPool", value, kernel_shape=[2, 2], strides=[2, 2])
    # TensorFlow flattens with the channels last.
    value = graph.node("Flatten", graph.node("Transpose", value, perm=[0, 2, 3, 1]))
    for _ in range(2):
        value = graph.node("Relu", dense(value))
    graph.save(network.name, onnx.TensorProto.FLOAT, ["patches", 96, 64], dense(value), network.size)


def _save_sample_checkpoint() -> None:
    """A small file from TensorFlow's own writer, to test the reader on."""
    shapes = {"layer/weights": (3, 3, 2, 5), "layer/biases": (5,)}
    tensors = {name: seeded_tensor(name, shape, 1) for name, shape in shapes.items()} | {"global_step": np.int64(7)}
    tf.raw_ops.Save(filename=str(REFERENCES / "sample.ckpt"), tensor_names=list(tensors), data=list(tensors.values()))


def _save_log_mel() -> None:
    spectra = tf.abs(tf.signal.stft(synthetic_sound(16000, 1.5).astype(np.float64), 400, 160, 512))
    filters = tf.signal.linear_to_mel_weight_matrix(64, 257, 16000, 125, 7500, tf.float64)
    np.save(REFERENCES / "vggish-log-mel.npy", tf.math.log(spectra @ filters + 0.01).numpy().astype(np.float32))
