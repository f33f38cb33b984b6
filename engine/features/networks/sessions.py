"""One onnxruntime session for each network, shared by all threads."""

import threading
from typing import Any

from numpy.typing import NDArray

from tussis.engine.base.arrays import Floats
from tussis.engine.base.inference import open_session
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.graphs import read_graph
from tussis.engine.features.networks.weights import StoredWeights, checked_weights, stored_weights


class NetworkSession:
    """Opens on first use, and again if other weights are fetched."""

    def __init__(self, network: PretrainedNetwork) -> None:
        self._network = network
        self._lock = threading.Lock()
        self._opened_from: StoredWeights | None = None
        self._session: Any = None

    def input_shape(self) -> list[int]:
        return self._current().get_inputs()[0].shape

    def run(self, batch: NDArray[Any]) -> Floats:
        """One row for each item of the batch."""
        return self._current().run(None, {"input": batch})[0]

    def _current(self) -> Any:
        stored = stored_weights(self._network)
        with self._lock:
            if stored != self._opened_from:
                self._session = open_session(read_graph(self._network.name), checked_weights(self._network), large=True)
                self._opened_from = stored
            return self._session
