"""The points that are chosen on the map, as recordings of the project."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from tussis.engine.base.arrays import Integers
from tussis.gui.dataset.explore.canvas import MapCanvas
from tussis.gui.dataset.session import Session


class Picks(QObject):
    chosen = Signal()

    def __init__(self, session: Session, canvas: MapCanvas) -> None:
        super().__init__(canvas)
        self._session, self.table = session, canvas
        self.numbers: Integers = np.zeros(0, int)
        """Each point's recording."""
        canvas.picked.connect(self.chosen)

    @property
    def current(self) -> int | None:
        """Its index in the listing."""
        return None if self.table.current is None else self.index(self.table.current)

    def index(self, row: int) -> int | None:
        return self._session.listing.indices.get(int(self.numbers[row]))

    def selection(self) -> list[int]:
        return self.numbers[self.table.chosen].tolist()

    def name(self, row: int) -> str:
        listing, index = self._session.listing, self.index(row)
        return "" if index is None else listing.cell(index, "file").removeprefix(listing.shared_folder)
