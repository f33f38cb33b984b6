"""The LSTM itself: trained in PyTorch, written out as ONNX nodes. The only module that imports PyTorch."""

import copy
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import torch
from torch import nn

from tussis.engine.base.arrays import Floats
from tussis.engine.base.shared_context import SharedContext
from tussis.engine.evaluation.splits import deal_people
from tussis.engine.jobs.job import Job
from tussis.engine.learning.bags import Bags, Examples
from tussis.engine.learning.graph import Graph
from tussis.engine.learning.parts import Setting

_DENSE = 32
_BATCH = 32
# PyTorch orders the gates input, forget, cell, output. ONNX orders them input, output, forget, cell.
_ONNX_GATES = [0, 3, 1, 2]


class LstmScorer:
    def __init__(self, width: int, setting: Setting, generator: torch.Generator) -> None:
        first, second, directions = (int(setting[key]) for key in ("first layer", "second layer", "directions"))
        self._layers = [
            nn.LSTM(inputs, cells, bidirectional=directions == 2)
            for inputs, cells in ((width, first), (first * directions, second))
        ]
        self._dense, self._output = nn.Linear(second * directions, _DENSE), nn.Linear(_DENSE, 1)
        self.modules = nn.ModuleList([*self._layers, self._dense, self._output])
        # PyTorch's global generator is shared between threads, so it would not give the same model twice.
        for module in self.modules:
            for parameter in module.parameters():
                fan_in = parameter.shape[-1] if parameter.dim() > 1 else math.inf
                nn.init.uniform_(parameter, -(fan_in**-0.5), fan_in**-0.5, generator)

    def logits(self, clips: Sequence[torch.Tensor], dropout_mask: torch.Tensor | float = 1.0) -> torch.Tensor:
        """Each clip has shape (windows, features)."""
        # Clips of one length take PyTorch's quicker path.
        even = len(set(map(len, clips))) == 1
        batch = torch.stack(list(clips), 1) if even else nn.utils.rnn.pack_sequence(list(clips), enforce_sorted=False)
        outputs, _ = self._layers[0](batch)
        _, (last, _) = self._layers[1](outputs)
        return self._output(torch.relu(self._dense(last.transpose(0, 1).flatten(1))) * dropout_mask)[:, 0]

    def __call__(self, bags: Bags) -> Floats:
        with torch.no_grad():
            return self.logits(_sequences(bags)).numpy().astype(np.float64)

    def export(self, graph: Graph, rows: str) -> str:
        values = graph.add("Unsqueeze", rows, np.array([1]))
        for layer in self._layers:
            outputs, last = graph.add_with_outputs(
                2,
                "LSTM",
                values,
                _gates(layer, "weight_ih"),
                _gates(layer, "weight_hh"),
                np.hstack([_gates(layer, "bias_ih"), _gates(layer, "bias_hh")]),
                hidden_size=layer.hidden_size,
                direction="bidirectional" if layer.bidirectional else "forward",
            )
            values = graph.add("Reshape", outputs, np.array([0, 1, -1]))
        hidden = graph.add("Relu", _gemm(graph, graph.add("Reshape", last, np.array([1, -1])), self._dense))
        return _gemm(graph, hidden, self._output)


def train_lstm(examples: Examples, setting: Setting, patience: int, seed: int, job: Job) -> LstmScorer:
    with _one_thread():
        return _train(examples, setting, patience, seed, job)


@contextmanager
def _restoring_threads() -> Iterator[None]:
    # A new thread has the caller's setting. This one may still have that of its last fit.
    with ThreadPoolExecutor(1) as fresh:
        count = fresh.submit(torch.get_num_threads).result()
    try:
        yield
    finally:
        torch.set_num_threads(count)


_CALLERS_THREADS = SharedContext(_restoring_threads)


@contextmanager
def _one_thread() -> Iterator[None]:
    """Jobs already spread fits over the cores."""
    with _CALLERS_THREADS:
        torch.set_num_threads(1)
        yield


def _train(examples: Examples, setting: Setting, patience: int, seed: int, job: Job) -> LstmScorer:
    generator = torch.Generator().manual_seed(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    sequences = _sequences(examples.bags, device)
    labels = torch.tensor(examples.sample.labels, dtype=torch.float32, device=device)
    weights = torch.tensor(examples.weights / examples.weights.mean(), dtype=torch.float32, device=device)
    watched = deal_people(examples.sample, 5, seed) == 0 if patience else np.zeros(len(labels), bool)
    training, validation = torch.tensor(np.flatnonzero(~watched)), torch.tensor(np.flatnonzero(watched))
    scorer = LstmScorer(examples.bags.rows.shape[1], setting, generator)
    scorer.modules.to(device)
    optimiser = torch.optim.Adam(scorer.modules.parameters(), setting["learning rate"], fused=True)

    def loss(clips: torch.Tensor, dropout_mask: torch.Tensor | float = 1.0) -> torch.Tensor:
        logits = scorer.logits([sequences[index] for index in clips.tolist()], dropout_mask)
        return nn.functional.binary_cross_entropy_with_logits(logits, labels[clips], weights[clips])

    best_loss, best_epoch, best_state = math.inf, 0, scorer.modules.state_dict()
    for epoch in range(int(setting["epochs"])):
        for batch in training[torch.randperm(len(training), generator=generator)].split(_BATCH):
            job.check()
            kept = torch.rand(len(batch), _DENSE, generator=generator) >= setting["dropout"]
            optimiser.zero_grad()
            loss(batch, kept.to(device) / (1 - setting["dropout"])).backward()
            optimiser.step()
        if patience:
            with torch.no_grad():
                current = loss(validation).item()
            if current < best_loss:
                best_loss, best_epoch, best_state = current, epoch, copy.deepcopy(scorer.modules.state_dict())
            elif epoch - best_epoch >= patience:
                break
    scorer.modules.load_state_dict(best_state)
    scorer.modules.cpu()
    return scorer


def _sequences(bags: Bags, device: str = "cpu") -> Sequence[torch.Tensor]:
    return torch.from_numpy(bags.rows).to(device).split(bags.sizes.tolist())


def _gates(layer: nn.LSTM, name: str) -> Floats:
    suffixes = ["", "_reverse"] if layer.bidirectional else [""]
    arrays = (getattr(layer, f"{name}_l0{suffix}").detach().numpy() for suffix in suffixes)
    return np.stack([np.concatenate([np.split(array, 4)[gate] for gate in _ONNX_GATES]) for array in arrays])


def _gemm(graph: Graph, values: str, layer: nn.Linear) -> str:
    return graph.add("Gemm", values, layer.weight.detach().numpy(), layer.bias.detach().numpy(), transB=1)
