"""Copies the sound classifier's inner layers for the `cough-layers` features.

They have a file of their own, so that the classifier can be retrained without breaking the models that users made.
"""

import onnx

from tussis.engine.features.sets.cough_layers import LAYERS_PATH
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.card import FOLDER, GRAPH_FILE
from tussis.engine.storage.files import replacing


def rebuild_layers(_: Job) -> str:
    model = onnx.shape_inference.infer_shapes(onnx.load(FOLDER / GRAPH_FILE))
    relus, sums = ([node.output[0] for node in model.graph.node if node.op_type == kind] for kind in ("Relu", "Add"))
    layers = onnx.utils.Extractor(model).extract_model(["rows"], [relus[2], relus[3], sums[-1]])
    with replacing(LAYERS_PATH) as scratch:
        scratch.write_bytes(layers.SerializeToString())
    return "Copied from the sound classifier."
