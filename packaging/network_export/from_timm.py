"""The eleven networks that timm defines."""

import io

import onnx
import timm
import torch

from network_export.references import save_references
from network_export.weightless import OPSET, save_weightless
from tests.engine.features.seeded_networks import REFERENCES, seeded_tensor, synthetic_images
from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.weights import is_fetched, weights_path

_PREFIX = "model."


class Embedder(torch.nn.Module):
    """From RGB bytes of shape (1, height, width, 3) to the layer before the classifier."""

    def __init__(self, network: PretrainedNetwork) -> None:
        super().__init__()
        self.model = timm.create_model(network.source.removeprefix("timm/") if network.on_hub else "legacy_xception")
        config = self.model.pretrained_cfg
        self.side = config["input_size"][1]
        self.mean, self.std = (255 * torch.tensor(config[key]).view(1, 3, 1, 1) for key in ("mean", "std"))
        self.eval()

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        normalised = (image.permute(0, 3, 1, 2).float() - self.mean) / self.std
        return self.model.forward_head(self.model.forward_features(normalised), pre_logits=True)


def export(network: PretrainedNetwork) -> None:
    embedder = Embedder(network)
    _export_graph(network, embedder)

    @torch.no_grad()
    def run() -> Floats:
        return embedder(torch.from_numpy(synthetic_images(embedder.side))).numpy()

    def run_seeded(gain: float) -> Floats:
        for name, tensor in embedder.model.state_dict().items():
            if tensor.is_floating_point():
                tensor.copy_(torch.from_numpy(seeded_tensor(name, tuple(tensor.shape), gain)))
        return run()

    published = None
    if is_fetched(network.name):
        timm.models.load_checkpoint(embedder.model, str(weights_path(network)))
        published = run()
    save_references(network.name, run_seeded, published)
    if not network.on_hub:
        _save_sample_state_dict()


def _export_graph(network: PretrainedNetwork, embedder: Embedder) -> None:
    exported = io.BytesIO()
    example = torch.zeros(1, embedder.side, embedder.side, 3, dtype=torch.uint8)
    # Without parameters or folding, each weight is an input under its own name. onnxruntime folds them later.
    # Unless they are also kept as inputs, the exporter merges weights that happen to be equal.
    torch.onnx.export(
        embedder,
        (example,),
        exported,
        input_names=["input"],
        output_names=["embedding"],
        opset_version=OPSET,
        export_params=False,
        keep_initializers_as_inputs=True,
        do_constant_folding=False,
        dynamo=False,
    )
    graph = onnx.load_from_string(exported.getvalue()).graph
    shapes = {
        weight.name.removeprefix(_PREFIX): tuple(axis.dim_value for axis in weight.type.tensor_type.shape.dim)
        for weight in graph.input[1:]
    }
    del graph.input[1:]
    for node in graph.node:
        node.input[:] = [name.removeprefix(_PREFIX) for name in node.input]
    save_weightless(network.name, graph, shapes)


def _save_sample_state_dict() -> None:
    """A small file from PyTorch's own writer, to test the reader on. One tensor is a strided view of another."""
    kernel = torch.from_numpy(seeded_tensor("layer.weight", (5, 2, 3, 3), 1))
    tensors = {"layer.weight": kernel, "view": kernel[1:, 1].transpose(0, 2), "steps": torch.tensor(7)}
    torch.save(tensors, REFERENCES / "sample.pth", _use_new_zipfile_serialization=False)
