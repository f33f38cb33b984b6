"""The choice of a column to colour the map by, above its legend."""

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QWidget

from tussis.engine.exploring.legend import Legend, legend_of, plain_legend
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.explore.markers import marker
from tussis.gui.dataset.explore.picks import Picks
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import Choice, column, label, named

_ICON_PIXELS, _LONGEST_TITLE = 32, 60


class LegendList(QWidget):
    def __init__(self, session: Session, picks: Picks) -> None:
        super().__init__()
        self._session, self._picks = session, picks
        self.legend: Legend = plain_legend(0)
        self.column, self.groups = named(tr("Colour by"), Choice()), named(tr("Legend"), QListWidget())
        self.column.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.groups.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.groups.setWordWrap(True)
        self.groups.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.groups.setIconSize(QSize(16, 16))
        self.groups.setStyleSheet("QListWidget::item { padding: 3px 2px; margin: 0; }")
        self.setLayout(column(label(tr("Colour by"), "muted"), self.column, self.groups, spacing=4))
        self.column.activated.connect(self.refresh)
        for signal in (self.groups.itemClicked, self.groups.itemActivated):
            signal.connect(self._choose_group)

    def refresh(self) -> None:
        listing, numbers = self._session.listing, self._picks.numbers
        self._offer_columns()
        self.legend = plain_legend(len(numbers))
        if name := self.column.currentData():
            cells, verdicts = listing.cells(name), listing.verdicts_in(name)
            own = [cells[listing.indices[each]] for each in numbers.tolist()]
            self.legend = legend_of(name.rstrip(), own, verdicts.scheme if verdicts else None)
        self.legend = self.legend.excluding(np.isin(numbers, list(listing.exclusions)))
        self._picks.table.colour(self.legend)
        self.groups.clear()
        for entry, count in zip(self.legend.entries, self.legend.counts, strict=True):
            icon = QIcon(QPixmap.fromImage(marker(entry.shape, entry.colour, _ICON_PIXELS)))
            title = " ".join(entry.title[:_LONGEST_TITLE].split())
            self.groups.addItem(item := QListWidgetItem(icon, f"{title} ({number(count, ',')})"))
            item.setHidden(not count)

    def describe(self, row: int) -> str:
        name, index = self.column.currentData(), self._picks.index(row)
        value = self._session.listing.shown(index, name) if name and index is not None else ""
        return f"{self.column.currentText()}: {' '.join(value.split()) or tr('no value')}" if name else ""

    def _offer_columns(self) -> None:
        listing, chosen = self._session.listing, self.column.currentData()
        self.column.clear()
        for name in listing.columns:
            if name not in ("file", "excluded") and (name != "label" or listing.task):
                self.column.addItem(listing.title(name), name)
        self.column.addItem(tr("(nothing)"), "")
        first = 0 if self.column.itemData(0) != "note" else self.column.count() - 1
        self.column.setCurrentIndex(
            found if chosen is not None and (found := self.column.findData(chosen)) >= 0 else first
        )

    def _choose_group(self, item: QListWidgetItem) -> None:
        self._picks.table.choose(self.legend.codes == self.groups.row(item))
