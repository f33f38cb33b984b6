"""The convolutional network: trained in PyTorch, written out as ONNX nodes."""

import numpy as np
import onnx
import torch
from torch import nn
from torch.nn import functional

from bundled_models.sounds.scenes import Scene, Scenes
from tussis.engine.jobs.job import Job
from tussis.engine.learning.graph import Graph
from tussis.engine.sounds.classifier import FRAMES_PER_STEP, Classifier, Kind
from tussis.engine.sounds.frames import BANDS

Pair = tuple[int, int]

_CHANNELS = 96
_DILATIONS = (1, 2, 4, 8, 12, 1)
_OUTPUTS = len(Kind) + 1
_STRIPS, _STRIP_FRAMES = 8, 1200
_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.2
_DROPOUT = 0.15
# Some clips hold another sound than their label says, so no single frame may cost too much.
_LABEL_DOUBT = 0.005
_ONSET_WEIGHT = 2
_MARKING_AT = (0.25, 0.5, 0.75)


class _Layer(nn.Module):  # type: ignore[misc]
    """A convolution, its norm and a ReLU. The weights are a matrix, because Muon takes no other shape."""

    def __init__(self, inputs: int, outputs: int, kernel: Pair, stride: Pair = (1, 1), dilation: int = 1) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(outputs, inputs * kernel[0] * kernel[1]))
        self.norm = nn.BatchNorm2d(outputs)
        self._shape, self._stride, self._dilation = (outputs, *kernel, inputs), stride, (dilation, 1)
        self._padding = (dilation * (kernel[0] // 2), kernel[1] // 2 if kernel[0] > 1 else 0)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        convolved = functional.conv2d(values, self._kernel(), None, self._stride, self._padding, self._dilation)
        return self.norm(convolved).relu_()

    def add_to(self, graph: Graph, values: str) -> str:
        """With time as the last axis, along which onnxruntime is quickest."""
        norm = self.norm
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = _arrays(self._kernel().mT * scale[:, None, None, None], norm.bias - norm.running_mean * scale)
        geometry = {"strides": self._stride[::-1], "pads": self._padding[::-1] * 2, "dilations": self._dilation[::-1]}
        return graph.add("Relu", graph.add("Conv", values, *weights, **geometry))

    def _kernel(self) -> torch.Tensor:
        return self.weight.view(self._shape).permute(0, 3, 1, 2)


class SoundNetwork(nn.Module):  # type: ignore[misc]
    """Works on shape (strips, channels, time, bands) throughout, which is PyTorch's quickest path."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.front = nn.ModuleList(
            [
                _Layer(1, 16, (5, 3), (2, 2)),
                _Layer(16, 32, (3, 3), (1, 2)),
                _Layer(32, 48, (3, 3), (2, 2)),
                _Layer(48, _CHANNELS, (1, BANDS // 8)),
            ]
        )
        self.context = nn.ModuleList(_Layer(_CHANNELS, _CHANNELS, (3, 1), dilation=each) for each in _DILATIONS)
        self.output = nn.Linear(_CHANNELS, FRAMES_PER_STEP * _OUTPUTS)
        # Its own generator, because several networks train at once.
        self._generator = torch.Generator().manual_seed(seed)
        for layer in (*self.front, *self.context, self.output):
            nn.init.kaiming_uniform_(layer.weight, 5**0.5, generator=self._generator)
        nn.init.zeros_(self.output.bias)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        """From (strips, frames, bands) to logits of shape (strips, frames, kinds and onset)."""
        values = rows[..., None].permute(0, 3, 1, 2)
        for layer in self.front:
            values = layer(values)
        for layer in self.context:
            values = values + layer(self._dropped(values))
        return self.output(values.permute(0, 2, 3, 1)).reshape(len(rows), -1, _OUTPUTS)

    def export(self) -> bytes:
        """A graph from (frames, bands) to probabilities of shape (kinds and onset, frames)."""
        graph = Graph(BANDS)
        values = graph.add("Unsqueeze", graph.add("Transpose", graph.input), np.array([0, 1]))
        for layer in self.front:
            values = layer.add_to(graph, values)
        for layer in self.context:
            values = graph.add("Add", values, layer.add_to(graph, values))
        steps = graph.add("Squeeze", values, np.array([0, 2]))
        logits = graph.add("Gemm", steps, *_arrays(self.output.weight, self.output.bias), transA=1, transB=1)
        frames = graph.add("Transpose", graph.add("Reshape", logits, np.array([-1, _OUTPUTS])))
        kinds, onset = graph.add_with_outputs(2, "Split", frames, np.array([len(Kind), 1]), axis=0)
        verdicts = graph.add("Concat", graph.add("Softmax", kinds, axis=0), graph.add("Sigmoid", onset), axis=0)
        model = onnx.load_from_string(graph.finish(verdicts))
        # Graph declares a single number as the output.
        model.graph.output[0].type.tensor_type.ClearField("shape")
        return model.SerializeToString()

    def _dropped(self, values: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return values
        kept = torch.rand(len(values), _CHANNELS, 1, 1, generator=self._generator) >= _DROPOUT
        return values * (kept / (1 - _DROPOUT)).to(values.dtype)


def train_network(scenes: Scenes, steps: int, seed: int, job: Job) -> SoundNetwork:
    torch.set_num_threads(1)
    network = SoundNetwork(seed)
    hidden = [layer.weight for layer in (*network.front[1:], *network.context)]
    rest = [each for each in network.parameters() if all(each is not weight for weight in hidden)]
    optimisers = (
        torch.optim.Muon(hidden, _LEARNING_RATE, _WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, _LEARNING_RATE, weight_decay=0.01, fused=True),
    )
    # Half precision is much quicker where the processor has it, and much slower elsewhere.
    half_precision = torch.cpu._is_avx512_bf16_supported()
    for step in range(steps):
        job.check()
        if step in (round(part * steps) for part in _MARKING_AT):
            scenes.mark_coughs(Classifier(network.export()))
        batch = scenes.batch(_STRIPS * _STRIP_FRAMES)
        with torch.autocast("cpu", enabled=half_precision):
            logits = network(torch.from_numpy(batch.frames).view(_STRIPS, _STRIP_FRAMES, BANDS))
        logits = logits.flatten(0, 1).T.contiguous().float()
        kinds = logits[:-1].softmax(dim=0)
        network.zero_grad()
        _loss(kinds, logits[-1], batch).backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min((step + 1) / 100, 1, 1.4 * (1 - step / steps))
            optimiser.step()
        scenes.mine(batch, kinds[Kind.COUGH].detach().numpy())
    return network.eval()


def _loss(kinds: torch.Tensor, onset_logits: torch.Tensor, batch: Scene) -> torch.Tensor:
    right = (kinds * torch.from_numpy(batch.allowed.T)).sum(dim=0)
    onsets = torch.from_numpy(batch.onsets)
    onset_loss = functional.binary_cross_entropy_with_logits(onset_logits, onsets.nan_to_num(), ~onsets.isnan())
    return _ONSET_WEIGHT * onset_loss - (right + _LABEL_DOUBT).log().mean()


def _arrays(*tensors: torch.Tensor) -> list[np.ndarray]:
    return [each.detach().contiguous().numpy() for each in tensors]
