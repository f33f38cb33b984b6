"""The first layers of Whisper's encoder, on any length of audio. Its reference is the model in transformers."""

import numpy as np
import onnx
import torch
from safetensors.numpy import load_file
from transformers import WhisperConfig, WhisperFeatureExtractor
from transformers.models.whisper.modeling_whisper import WhisperEncoder

from network_export.graph_builder import GraphBuilder
from network_export.references import save_references
from tests.engine.features.seeded_networks import REFERENCES, seeded_tensor, synthetic_mels, synthetic_sound
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.graphs import weight_shapes
from tussis.engine.features.networks.weights import is_fetched, weights_path

_PREFIX = "model.encoder."
_LAYERS, _WIDTH, _HEADS = 2, 384, 6


def export(network: PretrainedNetwork) -> None:
    config = WhisperConfig(d_model=_WIDTH, encoder_layers=_LAYERS, encoder_attention_heads=_HEADS)
    encoder = WhisperEncoder(config).eval()
    _export_graph(network, {name: tuple(tensor.shape) for name, tensor in encoder.state_dict().items()})
    shapes = weight_shapes(network.name)

    def run(weights: dict[str, Floats]) -> Floats:
        encoder.load_state_dict({n.removeprefix(_PREFIX): torch.tensor(weights[n]) for n in shapes}, strict=False)
        with torch.no_grad():
            stem = torch.nn.functional.gelu(encoder.conv1(torch.tensor(synthetic_mels())))
            layers = [torch.nn.functional.gelu(encoder.conv2(stem)).transpose(1, 2)]
            hidden = layers[0] + encoder.embed_positions.weight[: layers[0].shape[1]]
            for layer in encoder.layers:
                hidden = layer(hidden, None)
                layers.append(hidden)
        return torch.cat(layers, dim=2)[:, ::10].flatten(0, 1).numpy()

    published = run(load_file(weights_path(network))) if is_fetched(network.name) else None
    save_references(
        network.name, lambda gain: run({n: seeded_tensor(n, s, gain) for n, s in shapes.items()}), published
    )
    log_mel = WhisperFeatureExtractor()(synthetic_sound(16000, 1), sampling_rate=16000).input_features[0]
    np.save(REFERENCES / "whisper-log-mel.npy", log_mel[:, :100])


def _export_graph(network: PretrainedNetwork, shapes: dict[str, tuple[int, ...]]) -> None:
    graph = GraphBuilder()

    def weights(module: str) -> list[str]:
        names = (name for name in (f"{module}.weight", f"{module}.bias") if name in shapes)
        return [graph.weight(_PREFIX + name, shapes[name]) for name in names]

    def number(value: float) -> str:
        return graph.node("Constant", value_float=value)

    def gelu(value: str) -> str:
        gate = graph.node("Add", graph.node("Erf", graph.node("Div", value, number(2**0.5))), number(1.0))
        return graph.node("Mul", graph.node("Mul", value, gate), number(0.5))

    def dense(value: str, module: str) -> str:
        return graph.node("Gemm", value, *weights(module), transB=1)

    def attention(value: str, module: str) -> str:
        queries, keys, values = (
            graph.node(
                "Transpose",
                graph.node("Reshape", dense(value, f"{module}.{name}_proj"), graph.integers(0, _HEADS, -1)),
                perm=order,
            )
            for name, order in (("q", [1, 0, 2]), ("k", [1, 2, 0]), ("v", [1, 0, 2]))
        )
        logits = graph.node("Mul", graph.node("MatMul", queries, keys), number((_WIDTH / _HEADS) ** -0.5))
        mixed = graph.node("Transpose", graph.node("MatMul", graph.node("Softmax", logits), values), perm=[1, 0, 2])
        return dense(graph.node("Flatten", mixed), f"{module}.out_proj")

    stem = gelu(graph.node("Conv", "input", *weights("conv1"), pads=[1, 1]))
    stem = gelu(graph.node("Conv", stem, *weights("conv2"), pads=[1, 1], strides=[2]))
    layers = [graph.node("Transpose", graph.node("Squeeze", stem, graph.integers(0)), perm=[1, 0])]
    length = graph.node("Shape", layers[0], end=1)
    hidden = graph.node("Add", layers[0], graph.node("Slice", *weights("embed_positions"), graph.integers(0), length))
    for layer in (f"layers.{index}" for index in range(_LAYERS)):
        normal = graph.node("LayerNormalization", hidden, *weights(f"{layer}.self_attn_layer_norm"))
        hidden = graph.node("Add", hidden, attention(normal, f"{layer}.self_attn"))
        normal = graph.node("LayerNormalization", hidden, *weights(f"{layer}.final_layer_norm"))
        hidden = graph.node("Add", hidden, dense(gelu(dense(normal, f"{layer}.fc1")), f"{layer}.fc2"))
        layers.append(hidden)
    output = graph.node("Concat", *layers, axis=1)
    graph.save(network.name, onnx.TensorProto.FLOAT, [1, 80, "frames"], output, _WIDTH * len(layers), rows="steps")
