"""The Explore tab's three pages."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from tussis.engine.words.language import tr
from tussis.gui.dataset.explore.curve_page import CurvePage
from tussis.gui.dataset.explore.map_page import MapPage
from tussis.gui.dataset.explore.score_page import ScorePage
from tussis.gui.dataset.session import Session
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import column, named


class ExploreView(QWidget):
    listen_asked = Signal(object, str)

    def __init__(self, session: Session, state: AppState) -> None:
        super().__init__()
        self._session, self._state = session, state
        self.pages = named(tr("Explore"), QTabWidget(documentMode=True))
        self.pages.tabBar().setDrawBase(False)
        self.setLayout(column(self.pages))

    def showEvent(self, _: object) -> None:
        """The pages are built only now, so that a project opens no more slowly for them."""
        if not self.pages.count():
            shared = self._session, self._state
            self.map, self.score, self.curve = MapPage(*shared), ScorePage(*shared), CurvePage(*shared)
            titles = tr("Map"), tr("What moves a score"), tr("Learning curve")
            for title, page in zip(titles, (self.map, self.score, self.curve), strict=True):
                page.setContentsMargins(0, 6, 0, 0)
                self.pages.addTab(page, title)
            self.map.listen_asked.connect(self.listen_asked)
            self.map.explanation_asked.connect(self._explain)

    def _explain(self, recording: int) -> None:
        self.pages.setCurrentWidget(self.score)
        self.score.list.show_only([recording], f"{tr('Map')}: ")
        self.score.explain()
