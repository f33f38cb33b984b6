"""NASNet-Mobile, translated layer by layer from Keras Applications."""

from typing import Any

import keras
import onnx
from keras import layers

from network_export.graph_builder import CHANNELS_FIRST, GraphBuilder
from network_export.references import save_references
from tests.engine.features.seeded_networks import seeded_tensor, synthetic_images
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.weights import is_fetched, weights_path

_SIDE = 224
_PADDING = {"same": "SAME_UPPER", "valid": "VALID"}


def export(network: PretrainedNetwork) -> None:
    model = keras.applications.NASNetMobile((_SIDE, _SIDE, 3), include_top=False, weights=None, pooling="avg")
    weighted_layers = [layer for layer in model.layers if layer.weights]
    weights = {
        layer: {f"{position}/{weight.name}": weight for weight in layer.weights}
        for position, layer in enumerate(weighted_layers)
    }
    _export_graph(network, model, weights)

    def run() -> Floats:
        return model(keras.applications.nasnet.preprocess_input(synthetic_images(_SIDE).astype("float32"))).numpy()

    def run_seeded(gain: float) -> Floats:
        for layer, named in weights.items():
            layer.set_weights([seeded_tensor(name, tuple(weight.shape), gain) for name, weight in named.items()])
        return run()

    published = None
    if is_fetched(network.name):
        model.load_weights(weights_path(network))
        published = run()
    save_references(network.name, run_seeded, published)


def _export_graph(network: PretrainedNetwork, model: keras.Model, weights: dict[keras.Layer, dict[str, Any]]) -> None:
    graph = GraphBuilder()
    image = graph.node("Cast", graph.node("Transpose", "input", perm=CHANNELS_FIRST), to=onnx.TensorProto.FLOAT)
    half_range = graph.node("Constant", value_float=127.5)
    values = {model.input.name: graph.node("Div", graph.node("Sub", image, half_range), half_range)}
    for layer in model.layers[1:]:
        inputs = [values[tensor.name] for tensor in keras.tree.flatten(layer.input)]
        shapes = [(name, tuple(weight.shape)) for name, weight in weights.get(layer, {}).items()]
        values[layer.output.name] = _translate(graph, layer, inputs, shapes)
    graph.save(network.name, onnx.TensorProto.UINT8, [1, _SIDE, _SIDE, 3], values[model.output.name], network.size)


def _translate(
    graph: GraphBuilder, layer: keras.Layer, inputs: list[str], weights: list[tuple[str, tuple[int, ...]]]
) -> str:
    match layer:
        case layers.Conv2D(use_bias=False):
            return graph.node("Conv", *inputs, graph.kernel(*weights[0]), **_sliding(layer))
        case layers.SeparableConv2D(use_bias=False):
            depthwise = graph.kernel(*weights[0], depthwise=True)
            filtered = graph.node("Conv", *inputs, depthwise, group=layer.input.shape[-1], **_sliding(layer))
            return graph.node("Conv", filtered, graph.kernel(*weights[1]))
        case layers.BatchNormalization():
            statistics = [graph.weight(*weight) for weight in weights]
            return graph.node("BatchNormalization", *inputs, *statistics, epsilon=layer.epsilon)
        case layers.Activation(activation=keras.activations.relu):
            return graph.node("Relu", *inputs)
        case layers.ZeroPadding2D(padding=((top, bottom), (left, right))):
            return graph.node("Pad", *inputs, graph.integers(0, 0, top, left, 0, 0, bottom, right))
        case layers.Cropping2D(cropping=((top, bottom), (left, right))):
            _, height, width, _ = layer.input.shape
            corners = graph.integers(top, left), graph.integers(height - bottom, width - right)
            return graph.node("Slice", *inputs, *corners, graph.integers(2, 3))
        case layers.MaxPooling2D():
            return graph.node("MaxPool", *inputs, kernel_shape=layer.pool_size, **_sliding(layer))
        case layers.AveragePooling2D():
            return graph.node("AveragePool", *inputs, kernel_shape=layer.pool_size, **_sliding(layer))
        case layers.Add():
            return graph.node("Add", *inputs)
        case layers.Concatenate():
            return graph.node("Concat", *inputs, axis=1)
        case layers.GlobalAveragePooling2D():
            return graph.node("Flatten", graph.node("GlobalAveragePool", *inputs))
    raise NotImplementedError(f"{layer.name}: no translation for this {type(layer).__name__}")


def _sliding(layer: keras.Layer) -> dict[str, Any]:
    return {"strides": layer.strides, "auto_pad": _PADDING[layer.padding]}
