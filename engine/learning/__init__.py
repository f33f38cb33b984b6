"""The parts that a recipe combines, each of which is fitted to data and exported to ONNX."""
