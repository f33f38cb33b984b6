"""The convolutional network: trained in PyTorch, written out as ONNX nodes."""

from typing import Any

import numpy as np
import onnx
import torch
from torch import nn

from engine.jobs import Job
from engine.learning.graph import Graph
from engine.sounds.classifier import Kind
from engine.sounds.frames import BANDS
from engine.training.sounds.scenes import Scenes

_CHANNELS = 80
_DILATIONS = (1, 2, 4, 8, 10)
_BATCH = 32
_LEARNING_RATE = 5e-3
_WEIGHT_DECAY = 0.15
# Some clips hold another sound than their label says, so no single frame may cost too much.
_LABEL_DOUBT = 0.005


class Network:
    """Works on shape (scenes, channels, time, bands) throughout, which is PyTorch's quickest path."""

    def __init__(self, seed: int) -> None:
        self._front = [
            _layer(1, 16, 3, stride=(2, 2), padding=1),
            _layer(16, 32, 3, stride=(1, 2), padding=1),
            _layer(32, 32, 3, stride=(2, 2), padding=1),
            _layer(32, _CHANNELS, (1, BANDS // 8)),
        ]
        self._context = [_layer(_CHANNELS, _CHANNELS, (3, 1), padding=(d, 0), dilation=(d, 1)) for d in _DILATIONS]
        self._output = nn.Conv2d(_CHANNELS, len(Kind), 1)
        self.modules = nn.ModuleList([*self._front, *self._context, self._output])
        generator = torch.Generator().manual_seed(seed)
        for module in self.modules.modules():
            if isinstance(module, nn.Conv2d):
                nn.init.kaiming_uniform_(module.weight, 5**0.5, generator=generator)
        nn.init.zeros_(self._output.bias)
        self.modules.to(memory_format=torch.channels_last)

    def logits(self, rows: torch.Tensor) -> torch.Tensor:
        """From (scenes, frames, bands) to (scenes, steps, kinds)."""
        values = rows[:, None]
        for layer in self._front:
            values = layer(values)
        for layer in self._context:
            values = values + layer(values)
        return self._output(values)[..., 0].transpose(1, 2)

    def export(self) -> bytes:
        """A graph from (frames, bands) to probabilities of shape (steps, kinds)."""
        self.modules.eval()
        graph = Graph(BANDS)

        def add_layer(layer: nn.Sequential, values: str) -> str:
            return graph.add("Relu", _convolve(graph, values, nn.utils.fuse_conv_bn_eval(layer[0], layer[1])))

        values = graph.add("Unsqueeze", graph.input, np.array([0, 1]))
        for layer in self._front:
            values = add_layer(layer, values)
        for layer in self._context:
            values = graph.add("Add", values, add_layer(layer, values))
        logits = graph.add("Squeeze", _convolve(graph, values, self._output), np.array([0, 3]))
        model = onnx.load_from_string(graph.finish(graph.add("Softmax", graph.add("Transpose", logits))))
        # Graph declares a single number as the output.
        model.graph.output[0].type.tensor_type.ClearField("shape")
        return model.SerializeToString()


def train_network(scenes: Scenes, steps: int, seed: int, job: Job, stage: str) -> Network:
    torch.set_num_threads(1)
    network = Network(seed)
    optimiser = torch.optim.AdamW(network.modules.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps, pct_start=0.15)
    # Half precision is much quicker where the processor has it, and much slower elsewhere.
    half_precision = torch.cpu._is_avx512_bf16_supported()
    for step in range(steps):
        job.report(stage, step, steps)
        rows, allowed, weights = map(torch.from_numpy, scenes.batch(_BATCH))
        with torch.autocast("cpu", enabled=half_precision):
            logits = network.logits(rows)
        right = (logits.float().softmax(dim=2) * allowed).sum(dim=2)
        optimiser.zero_grad()
        (-(right + _LABEL_DOUBT).log() * weights).mean().backward()
        optimiser.step()
        schedule.step()
    return network


def _layer(inputs: int, outputs: int, kernel: int | tuple[int, int], **geometry: Any) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, bias=False, **geometry), nn.BatchNorm2d(outputs), nn.ReLU())


def _convolve(graph: Graph, values: str, layer: nn.Conv2d) -> str:
    weights = (each.detach().contiguous().numpy() for each in (layer.weight, layer.bias))
    return graph.add("Conv", values, *weights, strides=layer.stride, pads=layer.padding * 2, dilations=layer.dilation)
