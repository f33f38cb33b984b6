"""What the feature sets of all pretrained networks share."""

from tussis.engine.features.feature_set import FeatureSet
from tussis.engine.features.networks.catalogue import PretrainedNetwork
from tussis.engine.features.networks.sessions import NetworkSession
from tussis.engine.features.networks.weights import stored_weights, weights_digest
from tussis.engine.words.phrases import phrase


class NetworkSet(FeatureSet):
    input_revision = "1"
    """Change it whenever the network's input changes."""

    def __init__(self, network: PretrainedNetwork) -> None:
        self.name = network.name
        self.title = network.title
        self.licence = phrase("uses-network", network=network.title, licence=network.licence, data=network.trained_on)
        self._network = network
        self._session = NetworkSession(network)

    @property
    def revision(self) -> str:  # type: ignore[override]
        """Like `require`, raises if it depends on weights that have not been fetched."""
        return f"{self.input_revision}-{weights_digest(self._network)[:16]}"

    def columns(self) -> list[str]:
        return [f"{self.name}_{index}" for index in range(self._network.size)]

    def require(self) -> None:
        stored_weights(self._network)
