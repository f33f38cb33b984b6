"""Says which confounder a figure is controlled for."""

from tussis.engine.datasets.dataset import Dataset
from tussis.engine.words.language import tr
from tussis.engine.words.phrases import in_words


def control_sentence(dataset: Dataset) -> str:
    title = dataset.strata_title
    return tr("The AUC is controlled for: {name}.", name=in_words(title)) if title else ""
