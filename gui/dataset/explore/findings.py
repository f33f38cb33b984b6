"""The lists beside the map: similar recordings, outliers and likely wrong labels."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QTabWidget

from tussis.engine.exploring.defaults import SIMILAR_COUNT
from tussis.engine.exploring.nearness import Outliers, find_outliers, similar_to
from tussis.engine.exploring.survey import Survey
from tussis.engine.jobs.job import Job
from tussis.engine.projects.sources import project_source
from tussis.engine.words.language import number, tr
from tussis.gui.dataset.explore.picks import Picks
from tussis.gui.dataset.explore.ranking import Ranking
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import button
from tussis.gui.widgets.progress import JobBar
from tussis.gui.worker import Worker

if TYPE_CHECKING:
    from tussis.engine.exploring.doubts import Doubts

# More rings than this would hide the map.
_MOST_RINGED = 200


class Findings(QTabWidget):
    clicked = Signal()

    def __init__(self, session: Session, picks: Picks, worker: Worker) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName(tr("Findings"))
        self._session, self._picks, self.job_bar = session, picks, JobBar(worker)
        self._survey: Survey | None = None
        self._task = session.task
        self.other_people = QCheckBox(tr("Only other people"))
        self.outliers_button = button(tr("Find outliers"), self._find_outliers)
        ranking, file = partial(Ranking, session, picks), tr("Recording")
        self.similar = ranking(
            tr("Similar"),
            (file, tr("Distance"), ""),
            tr("Choose a point to list the recordings that sound most like it."),
            self.other_people,
        )
        self.outliers = ranking(
            tr("Outliers"),
            (file, tr("Remoteness")),
            tr("Lists the recordings that sound like nobody else's."),
            self.outliers_button,
        )
        self.doubts_button = button(tr("Check the labels"), self._find_doubts)
        self.doubts = ranking(
            tr("Wrong labels"),
            (file, tr("Label"), tr("Guess")),
            tr("Lists the labels that other people's recordings speak against."),
            self.doubts_button,
        )
        self.rankings = (self.similar, self.outliers, self.doubts)
        self.tabBar().setDrawBase(False)
        for each in self.rankings:
            self.addTab(each, each.table.accessibleName())
            each.listed.connect(self._ring)
            each.clicked.connect(self.clicked)
        self.currentChanged.connect(self._ring)
        for signal in (picks.chosen, self.other_people.toggled):
            signal.connect(self._show_similar)
        session.reloaded.connect(self._follow)

    def begin(self, survey: Survey | None) -> None:
        self._survey = survey
        self.job_bar.drop()
        for each in self.rankings:
            each.clear()

    def _ring(self) -> None:
        ranking = self.rankings[self.currentIndex()]
        self._picks.table.ring(ranking.model.rows[:_MOST_RINGED])

    def _show_similar(self) -> None:
        """While one goes down the list, it stays that of the same recording."""
        row = self._picks.table.current
        if self.similar.is_choosing:
            return
        if self._survey is None or row is None or np.count_nonzero(self._picks.table.chosen) > 1:
            self.similar.clear()
            return
        found = similar_to(self._survey, row, SIMILAR_COUNT, other_people=self.other_people.isChecked())
        self.similar.list(
            found.rows,
            lambda at: (number(found.distances[at], ".2f"), found.relations[at] and tr(found.relations[at])),
            tr("Most like {name}", name=self._picks.name(row)),
        )

    def _find_outliers(self) -> None:
        def show(found: Outliers) -> None:
            rows = found.rows[found.stands_out]
            self.outliers.list(rows, lambda at: [f"{number(found.remoteness[at], '.1f')}×"], str(found))

        if self._survey:
            self.job_bar.run(tr("Finding neighbours"), partial(find_outliers, self._survey), show, self.outliers.clear)

    def _follow(self) -> None:
        if self._task != self._session.task:
            self._task = self._session.task
            self.doubts.clear()

    def _find_doubts(self) -> None:
        survey, path, task = self._survey, self._session.project.path, self._session.task

        def work(job: Job) -> Doubts:
            # Loading scikit-learn would freeze the window for seconds.
            from tussis.engine.exploring.doubts import find_doubts

            assert survey
            return find_doubts(survey, project_source(path, label=task, sound=survey.dataset.source.sound), job)

        if not task:
            self.doubts.clear(tr("First name what you are labelling: choose “New label…” above."))
        elif self._session.listing.scheme.kind == "tags":
            self.doubts.clear(tr("Tags cannot be checked. Choose a label of yes or no, classes or numbers above."))
        elif survey:
            self.job_bar.run(tr("Guessing the labels"), work, partial(self._show_doubts, task), self.doubts.clear)

    def _show_doubts(self, task: str, found: Doubts) -> None:
        def cells(at: int) -> tuple[str, str]:
            """The label as it is now, so that one sees which are corrected."""
            listing, index, guess = self._session.listing, self._picks.index(found.rows[at]), found.guesses[at]
            shown = listing.scheme.shown(guess) if isinstance(guess, str) else number(guess, ".4g")
            label = "" if index is None else listing.scheme.shown(listing.cell(index, "label"))
            return label, tr(COPY_DIFFERS) if found.findings[at] == COPY_DIFFERS else shown

        from tussis.engine.exploring.doubts import COPY_DIFFERS

        if task == self._session.task:
            count = len(list(filter(None, found.findings)))
            self.doubts.list(found.rows[:count], cells, str(found), caution=not found.is_strong)
