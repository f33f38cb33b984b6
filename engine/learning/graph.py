"""Builds a member's ONNX graph, from its rows of features to its margin."""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

# Fixed, so that a model does not ask for a newer onnxruntime than it needs.
_IR_VERSION = 9
_OPSETS = {"": 18, "ai.onnx.ml": 3}


class Graph:
    input = "rows"

    def __init__(self, width: int) -> None:
        self._width = width
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """Add a node and return its output's name. Arrays become constants."""
        return self.add_with_outputs(1, operator, *inputs, **attributes)[0]

    def add_with_outputs(self, count: int, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> list[str]:
        outputs = [f"{operator}{len(self._nodes)}.{index}" for index in range(count)]
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def finish(self, margin: str, shape: tuple[int, ...] = ()) -> bytes:
        rows = helper.make_tensor_value_info(self.input, TensorProto.FLOAT, ["rows", self._width])
        output = helper.make_tensor_value_info(margin, TensorProto.FLOAT, shape)
        graph = helper.make_graph(self._nodes, "member", [rows], [output], self._constants)
        opsets = [helper.make_opsetid(domain, version) for domain, version in _OPSETS.items()]
        return helper.make_model(graph, ir_version=_IR_VERSION, opset_imports=opsets).SerializeToString()

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        typed = np.asarray(array, np.float32 if array.dtype.kind == "f" else np.int64)
        self._constants.append(numpy_helper.from_array(typed, name))
        return name
