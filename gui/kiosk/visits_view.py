"""Staff's view of the visits: daily counts, laboratory results, deletion and exports."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.records import export_recordings, export_visits, import_results
from tussis.engine.kiosk.visits import ASSESSED, NOT_ASSESSED, Visits, plain_code
from tussis.engine.words.conditions import condition
from tussis.engine.words.language import tr
from tussis.gui.state import AppState
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, named, row
from tussis.gui.widgets.file_dialogs import ask_folder, ask_open, ask_save
from tussis.gui.widgets.plot import Plot

_DAYS = 30


class DailyChart(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Visits on each day"))
        self.recolour()

    def show_counts(self, counts: dict[tuple[str, str], int]) -> None:
        days = [(date.today() - timedelta(back)).isoformat() for back in reversed(range(_DAYS))]
        self.assessed, others = (
            [counts.get((day, outcome), 0) for day in days] for outcome in (ASSESSED, NOT_ASSESSED)
        )
        hatched = QBrush(QColor(colours().caution), Qt.BrushStyle.BDiagPattern)
        self.clear()
        for floor, heights, brush in (([0] * _DAYS, self.assessed, colours().accent), (self.assessed, others, hatched)):
            self.addItem(
                pyqtgraph.BarGraphItem(x=list(range(_DAYS)), y0=floor, height=heights, width=0.7, brush=brush, pen=None)
            )
        self.getAxis("bottom").setTicks([[(index, days[index]) for index in range(_DAYS - 2, 0, -7)]])
        self.setRange(xRange=(-0.5, _DAYS), yRange=(0, max(10, *map(sum, zip(self.assessed, others, strict=True)))))


class VisitsView(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.chart, self._totals, self.notice = DailyChart(), label(), Notice()
        self.code, self.condition = (
            named(tr("Visit code"), QLineEdit(placeholderText=tr("Visit code"))),
            named(tr("Condition"), QComboBox()),
        )
        self.condition.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        answers = {True: tr("Tested positive"), False: tr("Tested negative"), None: tr("No result")}
        self.result_buttons = {key: button(text, partial(self._enter, key)) for key, text in answers.items()}
        self.delete_button = button(tr("Delete this visit"), self._delete)
        self.import_button = button(tr("Import laboratory results…"), self._import)
        self.export_button = button(tr("Export the visits…"), self._export)
        self.recordings_button = button(tr("Export kept recordings…"), self._export_recordings)
        self.setLayout(
            column(
                frame(column(self._totals, self.chart), "card", 12),
                row(self.code, self.condition, *self.result_buttons.values(), self.delete_button),
                self.notice,
                row(self.import_button, STRETCH, self.export_button, self.recordings_button),
            )
        )
        self._deleting = ""

    def showEvent(self, _: object) -> None:
        self._run(lambda _: "")

    def _run(self, work: Callable[[Visits], str]) -> None:
        def connected(_: Job) -> tuple[str, dict[tuple[str, str], int], list[str]]:
            with Visits.open() as visits:
                return work(visits), visits.daily_counts(), visits.conditions()

        self._state.training.submit(connected, self._show, self.notice.warn)

    def _show(self, outcome: tuple[str, dict[tuple[str, str], int], list[str]]) -> None:
        message, counts, conditions = outcome
        self.notice.say(message)
        self.chart.show_counts(counts)
        failed = sum(count for (_, kind), count in counts.items() if kind == NOT_ASSESSED)
        self._totals.setText(
            tr(
                "Visits in all: {total}. Could not be assessed (hatched): {failed}.",
                total=sum(counts.values()),
                failed=failed,
            )
        )
        for name in (each for each in conditions if self.condition.findData(each) < 0):
            self.condition.addItem(condition(name).title, name)

    def _enter(self, positive: bool | None) -> None:
        code, name, words = self.code.text(), self.condition.currentData(), self.result_buttons[positive].text()

        def enter(visits: Visits) -> str:
            visits.set_result(code, name, positive)
            return f"{plain_code(code)}: {words}."

        self._run(enter)

    def _delete(self) -> None:
        code = plain_code(self.code.text())

        def delete(visits: Visits) -> str:
            visits.delete(code)
            return tr("The visit {code} is deleted.", code=code)

        if self._deleting == code:
            self._deleting = ""
            self._run(delete)
        else:
            self._deleting = code
            self.notice.warn(tr("This cannot be undone. To delete {code}, press the button again.", code=code))

    def _import(self) -> None:
        if path := ask_open(self, self._state, tr("Import laboratory results…"), "(*.csv *.tsv *.txt *.xlsx)"):
            self._run(lambda visits: import_results(visits, path))

    def _export(self) -> None:
        def export(visits: Visits) -> str:
            assert path is not None
            export_visits(visits, path)
            return tr("Saved as {path}.", path=path)

        if path := ask_save(self, self._state, tr("Export the visits…"), f"visits-{date.today()}.csv"):
            self._run(export)

    def _export_recordings(self) -> None:
        if folder := ask_folder(self, self._state, tr("Export kept recordings…")):
            self._run(lambda visits: export_recordings(visits, folder / f"tussis-recordings-{date.today()}"))
