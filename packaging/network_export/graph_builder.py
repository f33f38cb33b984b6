"""Writes ONNX graphs node by node, for the networks that are not exported by PyTorch."""

from typing import Any

import onnx
from onnx import helper

from network_export.weightless import save_weightless

CHANNELS_FIRST = [0, 3, 1, 2]


class GraphBuilder:
    """Each method returns the name of the value that it adds."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._shapes: dict[str, tuple[int, ...]] = {}

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def integers(self, *values: int) -> str:
        return self.node("Constant", value_ints=values)

    def weight(self, name: str, shape: tuple[int, ...]) -> str:
        self._shapes[name] = tuple(shape)
        return name

    def kernel(self, name: str, shape: tuple[int, ...], depthwise: bool = False) -> str:
        """onnxruntime does the transposition once, when it opens the session."""
        return self.node("Transpose", self.weight(name, shape), perm=[2, 3, 0, 1] if depthwise else [3, 2, 0, 1])

    def save(
        self, name: str, input_type: int, input_shape: list[int | str], output: str, size: int, rows: str = ""
    ) -> None:
        graph = helper.make_graph(
            self._nodes,
            name,
            [helper.make_tensor_value_info("input", input_type, input_shape)],
            [helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, [rows or input_shape[0], size])],
        )
        save_weightless(name, graph, self._shapes)
