"""Saves a graph whose weights are declared but absent."""

import lzma

import onnx

from tussis.engine.features.networks.graphs import graph_path

OPSET = 17


def save_weightless(name: str, graph: onnx.GraphProto, shapes: dict[str, tuple[int, ...]]) -> None:
    for tensor_name, shape in shapes.items():
        tensor = graph.initializer.add(name=tensor_name, dims=shape, data_type=onnx.TensorProto.FLOAT)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="supplied-at-run-time")
    opsets = [onnx.helper.make_opsetid("", OPSET)]
    model = onnx.helper.make_model_gen_version(graph, opset_imports=opsets)
    graph_path(name).write_bytes(lzma.compress(model.SerializeToString()))
