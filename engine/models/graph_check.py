"""Refuses a stranger's ONNX graph unless it is plain arithmetic on what it holds itself."""

import onnx
from google.protobuf.message import DecodeError

from tussis.engine.words.language import tr

# Other domains hold operators that open files or load libraries.
_DOMAINS = ("", "ai.onnx", "ai.onnx.ml")
# A tensor or a graph inside a node could hide a file's name or an endless loop.
_NESTED_FIELDS = {"t", "g", "sparse_tensor", "tensors", "graphs", "sparse_tensors"}


def graph_problem(content: bytes) -> str | None:
    try:
        model = onnx.ModelProto.FromString(content)
    except DecodeError:
        return tr("a member's graph cannot be read")
    graph = model.graph
    if any(each.external_data or each.data_location == onnx.TensorProto.EXTERNAL for each in graph.initializer):
        return tr("a member's graph refers to another file")
    if model.functions or graph.sparse_initializer or not all(map(_is_plain, graph.node)):
        return tr("a member's graph holds more than plain arithmetic")
    return None


def _is_plain(node: onnx.NodeProto) -> bool:
    fields = {field.name for attribute in node.attribute for field, _ in attribute.ListFields()}
    return node.domain in _DOMAINS and not fields & _NESTED_FIELDS
