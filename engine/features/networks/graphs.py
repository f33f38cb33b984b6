"""The bundled ONNX graphs. They hold no weights, and name each tensor as its publisher's file does."""

import lzma
from pathlib import Path

from tussis.engine.storage.folders import RESOURCES


def graph_path(name: str) -> Path:
    return RESOURCES / "networks" / f"{name}.onnx.xz"


def read_graph(name: str) -> bytes:
    return lzma.decompress(graph_path(name).read_bytes())


def weight_shapes(name: str) -> dict[str, tuple[int, ...]]:
    """The tensors that the graph needs from the publisher's file."""
    import onnx

    initializers = onnx.load_from_string(read_graph(name)).graph.initializer
    return {tensor.name: tuple(tensor.dims) for tensor in initializers if tensor.external_data}
