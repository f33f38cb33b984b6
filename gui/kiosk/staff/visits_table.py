"""The list of visits."""

from collections.abc import Iterable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from tussis.engine.kiosk.visit import step_title
from tussis.engine.kiosk.visits import Visit
from tussis.engine.screening.self_report import cough_length
from tussis.engine.screening.symptoms import SYMPTOMS
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import capital, number, tr

type Index = QModelIndex | QPersistentModelIndex
_SHOWN = Qt.ItemDataRole.DisplayRole


class VisitsTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.visits: list[Visit] = []
        self._headings = [tr("Code"), tr("Day"), tr("Outcome"), tr("Laboratory"), tr("Shown"), tr("Symptoms")]

    def show(self, visits: list[Visit]) -> None:
        self.beginResetModel()
        self.visits = visits
        self.endResetModel()

    def rowCount(self, _: Index | None = None) -> int:
        return len(self.visits)

    def columnCount(self, _: Index | None = None) -> int:
        return len(self._headings)

    def headerData(self, section: int, _: Qt.Orientation, role: int = _SHOWN) -> str | None:
        return self._headings[section] if role == _SHOWN and section < len(self._headings) else None

    def data(self, index: Index, role: int = _SHOWN) -> str | None:
        return _cells(self.visits[index.row()])[index.column()] if role == _SHOWN else None


def _cells(visit: Visit) -> list[str]:
    shown = {
        each.condition: tr(each.band) + ("" if each.likelihood is None else f", {number(each.likelihood, '.0%')}")
        for each in visit.scores
        if each.band
    }
    results = {name: tr("positive") if positive else tr("negative") for name, positive in visit.laboratory.items()}
    symptoms = ", ".join(tr(SYMPTOMS[name]) for name in visit.symptoms or ())
    length = "" if visit.cough_days is None else cough_length(visit.cough_days)
    return [
        visit.code,
        visit.day.isoformat(),
        capital(tr(visit.outcome)) + (f"\n({step_title(visit.step)})" if visit.step else ""),
        *(
            "\n".join(f"{condition(name).title}: {each[name]}" for name in _covid_first(each))
            for each in (results, shown)
        ),
        "\n".join(filter(None, [symptoms, length])),
    ]


def _covid_first(conditions: Iterable[str]) -> list[str]:
    return sorted(conditions, key=lambda name: (name != "covid", name))
