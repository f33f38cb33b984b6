"""The cells of the table of regions."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Marked
from tussis.engine.words.language import number, tr, translatable
from tussis.gui.dataset.choice_bar import swatch
from tussis.gui.dataset.clip_rows import ROOT, Index, Role
from tussis.gui.dataset.clock import clock

_HEADINGS = (
    translatable("Start"),
    translatable("Duration"),
    translatable("Label"),
    translatable("Tier"),
    translatable("By"),
)
LABEL_COLUMN = 2


class RegionRows(QAbstractTableModel):
    relabelled = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self.began: int | None = None
        self.show({}, {}, set(), set())

    def show(
        self, regions: Mapping[int, Marked], tiers: Mapping[str, Scheme], disputed: set[int], rejected: set[int]
    ) -> None:
        self.beginResetModel()
        self._standings = dict.fromkeys(disputed, translatable("{name} (to decide)"))
        self._standings |= dict.fromkeys(rejected, translatable("{name} (rejected)"))
        self.numbers, self._regions, self._tiers = list(regions), list(regions.values()), tiers
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.numbers)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_HEADINGS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        _, (start, stop, text, tier), by = self._regions[index.row()]
        if role in (Role.DisplayRole, Role.EditRole):
            by = tr(standing, name=by) if (standing := self._standings.get(self.numbers[index.row()])) else by
            return (
                clock(start, 2, began=self.began),
                f"{number(stop - start, '.2f')} s",
                text,
                tier,
                by or tr("proposed"),
            )[index.column()]
        if role == Role.DecorationRole and index.column() == LABEL_COLUMN and by:
            return swatch(self._tiers.get(tier, self._tiers[""]).colour(text))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable
            if index.column() == LABEL_COLUMN
            else super().flags(index)
        )

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index):
            self.relabelled.emit(self.numbers[index.row()], value)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return tr(_HEADINGS[section]) if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None
