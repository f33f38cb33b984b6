"""What a comparison found, as figures, words and a report."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from tussis.engine.base.arrays import Floats
from tussis.engine.evaluation.sample import Kind
from tussis.engine.models.card import Estimate
from tussis.engine.models.kinds import AnyFigures, NumberFigures
from tussis.engine.projects.copies import note_copies
from tussis.engine.reports.document import Report
from tussis.engine.reports.kinds import amounts
from tussis.engine.reports.sections import Section
from tussis.engine.words.language import number, tr, translatable
from tussis.engine.words.phrases import as_title

_CURVES = {
    "yes-no": translatable("ROC curves"),
    "classes": translatable("Mean ROC curves of each class against the rest"),
    "number": translatable("Estimates against the truth"),
}


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """`print` gives its figures and its verdict, and a notebook shows its report."""

    names: tuple[str, ...]
    target: str
    kind: Kind
    figures: tuple[AnyFigures, ...]
    leads: tuple[Estimate, ...]
    """The AUC of the first less that of each other one, with a paired 95% interval."""
    best: str | None
    """The one that is shown to be better than each of the others."""
    leaky: tuple[str, ...]
    """Those that may have been tested on people whom they had learnt from. With any, there is no `best`."""
    curves: tuple[Floats, ...]
    _project: Path

    @property
    def lead(self) -> Estimate:
        """That of the first over the second."""
        return self.leads[0]

    @property
    def verdict(self) -> str:
        if self.leaky:
            return tr(
                "No winner can be named. The figures of {names} may be too good: recordings that are now known to be "
                "of one person were not kept together in training and testing. Train or score again with today's "
                "speakers.",
                names=", ".join(self.leaky),
            )
        if len(self.names) == 2:
            return tr("{better} is better.", better=self.best) if self.best else tr("Neither is shown to be better.")
        if self.best:
            return tr("{better} is better than each of the others.", better=self.best)
        return tr("None is shown to be better than all the others.")

    @property
    def curves_title(self) -> str:
        return tr(_CURVES[self.kind])

    @property
    def basis(self) -> str:
        counted = self.figures[0]
        return tr(
            "{target}. {title}: {recordings:,} recordings of {people:,} people, each scored by models that were not "
            "trained on it.",
            target=self.target,
            title=as_title(counted.title),
            recordings=counted.recordings,
            people=counted.people,
        )

    @property
    def differences(self) -> list[str]:
        return [
            tr("The AUC of {first} less that of {other} is {lead}.", first=self.names[0], other=name, lead=signed(lead))
            for name, lead in zip(self.names[1:], self.leads, strict=True)
        ]

    @property
    def table(self) -> list[list[str]]:
        """The first row is the header."""
        return [
            [tr("Name"), "AUC", tr("Mean absolute error") if self.kind == "number" else "UAR"],
            *([name, str(own.auc), _second(own)] for name, own in zip(self.names, self.figures, strict=True)),
        ]

    @property
    def report(self) -> Report:
        # matplotlib is slow to load.
        from tussis.engine.reports.plots import class_roc_plot, truth_plot

        curves = dict(zip(self.names, self.curves, strict=True))
        if self.kind == "number":
            plots = [
                Section(f"{self.curves_title}: {name}", plot=truth_plot(self.target, points[:, 0], points[:, 1:]))
                for name, points in curves.items()
            ]
        else:
            plots = [Section(self.curves_title, plot=class_roc_plot({n: own.tolist() for n, own in curves.items()}))]
        return Report("Comparison", [Section("", [self.verdict, self.basis, *self.differences], self.table), *plots])

    def save_report(self, path: str | PathLike[str]) -> None:
        """As `report.save`, but a withdrawal then lists the file."""
        self.report.save(path)
        note_copies(self._project, path)

    def __repr__(self) -> str:
        header, *rows = self.table
        each = (f"{name}: {header[1]} {auc}, {header[2]} {second}." for name, auc, second in rows)
        return "\n".join([self.basis, *each, *self.differences, self.verdict])

    def _repr_html_(self) -> str:
        return self.report._repr_html_()


def signed(lead: Estimate) -> str:
    """With three decimals, since the verdict can turn on the third."""
    value, low, high = (number(each, "+z.3f") for each in (lead.value, lead.low, lead.high))
    return tr("{value} ({low} to {high})", value=value, low=low, high=high)


def _second(figures: AnyFigures) -> str:
    return amounts(figures.error, figures.guessing_error) if isinstance(figures, NumberFigures) else str(figures.uar)
