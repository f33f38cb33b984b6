"""What a model and an evaluation both offer: their figures, and a report that a notebook shows."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from tussis.engine.base.errors import TussisError
from tussis.engine.models.card import Estimate, Figures
from tussis.engine.models.kinds import AnyEvaluation, AnyFigures, NumberFigures
from tussis.engine.reports.document import Report
from tussis.engine.reports.kinds import brief_figures
from tussis.engine.words.phrases import as_title

if TYPE_CHECKING:
    from pandas import DataFrame


class WithFigures(ABC):
    _evaluation: AnyEvaluation

    @property
    def auc(self) -> Estimate:
        """The headline area under the ROC curve, with `value`, `low` and `high`. The interval is one of 95%.

        For classes it is their mean, and for a number the share of pairs that are put in the right order.
        """
        return self._evaluation.headline.auc

    @property
    def uar(self) -> Estimate:
        """The headline unweighted average recall, the mean over the classes of the share that is found."""
        if isinstance(headline := self._evaluation.headline, NumberFigures):
            raise TussisError("A number has no UAR. Its error and its concordance are in `figures`.")
        return headline.uar

    @property
    def _headline(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in brief_figures(self._evaluation.headline).items())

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


def figure_cells(figures: AnyFigures, *, brief: bool = False) -> dict[str, object]:
    cells: dict[str, object] = {"group": as_title(figures.title)}
    counts = ("positives", "negatives") if isinstance(figures, Figures) else ("recordings",)
    estimates = [(name, value) for name, value in figures if isinstance(value, Estimate)]
    shown = ("auc", "uar", "error", "concordance")
    return (
        cells
        | {name: getattr(figures, name) for name in counts}
        | dict(cell for name, value in estimates if name in shown or not brief for cell in estimate_cells(name, value))
    )


def estimate_cells(name: str, estimate: Estimate) -> list[tuple[str, float]]:
    return [(name, estimate.value), (f"{name}_low", estimate.low), (f"{name}_high", estimate.high)]
