"""What a model and an evaluation both offer: their figures, and a report that a notebook shows."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from tussis.engine.models.card import Estimate, Evaluation, Figures
from tussis.engine.reports.document import Report
from tussis.engine.words.phrases import as_title

if TYPE_CHECKING:
    from pandas import DataFrame

_ESTIMATES = ("auc", "uar", "sensitivity", "specificity", "specificity_at_80")


class WithFigures(ABC):
    _evaluation: Evaluation

    @property
    def auc(self) -> Estimate:
        """The headline area under the ROC curve, with `value`, `low` and `high`. The interval is one of 95%."""
        return self._evaluation.headline.auc

    @property
    def uar(self) -> Estimate:
        """The headline unweighted average recall, which is the mean of sensitivity and specificity."""
        return self._evaluation.headline.uar

    @property
    def figures(self) -> DataFrame:
        """One row for each group of held-out recordings, the headline first."""
        from pandas import DataFrame

        return DataFrame(map(figure_cells, [*self._evaluation.main_figures, *self._evaluation.subgroups]))

    @property
    @abstractmethod
    def report(self) -> Report: ...

    def _repr_html_(self) -> str:
        return self.report._repr_html_()


def figure_cells(figures: Figures, estimates: tuple[str, ...] = _ESTIMATES) -> dict[str, object]:
    cells = {"group": as_title(figures.title), "positives": figures.positives, "negatives": figures.negatives}
    return cells | {key: value for name in estimates for key, value in estimate_cells(name, getattr(figures, name))}


def estimate_cells(name: str, estimate: Estimate) -> list[tuple[str, float]]:
    return [(name, estimate.value), (f"{name}_low", estimate.low), (f"{name}_high", estimate.high)]
