"""How the visits ended, day by day and in all, and the exports and reports."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QGridLayout

from tussis.engine.kiosk import counts
from tussis.engine.kiosk.records import export_recordings, export_visits, read_exports, station_visits
from tussis.engine.kiosk.visit import step_title
from tussis.engine.kiosk.visits import ASSESSED, OUTCOMES, Visit, Visits
from tussis.engine.words.language import capital, number, tr
from tussis.gui.kiosk.staff.records_view import RecordsView
from tussis.gui.state import AppState
from tussis.gui.theme import colours
from tussis.gui.widgets.basics import button, column, frame, label
from tussis.gui.widgets.file_dialogs import ask_folder, ask_save
from tussis.gui.widgets.plot import Plot

_DAYS = 30


class DailyChart(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Visits on each day"))
        self.recolour()

    def show_visits(self, visits: Sequence[Visit]) -> None:
        days = [date.today() - timedelta(back) for back in reversed(range(_DAYS))]
        found = Counter((visit.day, visit.outcome == ASSESSED) for visit in visits)
        self.assessed, self.others = ([found[day, assessed] for day in days] for assessed in (True, False))
        hatched = QBrush(QColor(colours().caution), Qt.BrushStyle.BDiagPattern)
        self.clear()
        for floor, heights, brush in (
            ([0] * _DAYS, self.assessed, colours().accent),
            (self.assessed, self.others, hatched),
        ):
            self.addItem(
                pyqtgraph.BarGraphItem(x=list(range(_DAYS)), y0=floor, height=heights, width=0.7, brush=brush, pen=None)
            )
        self.getAxis("bottom").setTicks([[(index, str(days[index])) for index in range(_DAYS - 3, 0, -7)]])
        highest = max(10, *map(sum, zip(self.assessed, self.others, strict=True)))
        self.setRange(xRange=(-0.5, _DAYS), yRange=(0, highest))


class CountsView(RecordsView):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.chart, self.totals, self._station = DailyChart(), label(), ""
        self.report_button = button(tr("Save the weekly report…"), self._report)
        self.merge_button = button(tr("Report on several stations…"), self._merge)
        self.export_button = button(tr("Export the visits…"), self._export)
        self.recordings_button = button(tr("Export kept recordings…"), self._export_recordings)
        buttons = QGridLayout()
        for index, each in enumerate(
            (self.report_button, self.merge_button, self.export_button, self.recordings_button)
        ):
            buttons.addWidget(each, index // 2, index % 2)
        legend = label(tr("Visits on each day. Those that were not assessed are hatched."), "muted")
        self.setLayout(column(frame(column(self.totals, self.chart, legend), "card", 12), self.notice, buttons))

    def show_visits(self, visits: list[Visit], _: list[str]) -> None:
        self._station = re.sub(r"\W+", "-", visits[0].station) if visits else ""
        self.chart.show_visits(visits)
        total = counts.count(visits)
        outcomes = {tr("Visits"): len(visits)} | {capital(tr(outcome)): total[outcome,] for outcome in OUTCOMES}
        lines = ["    ".join(f"{name}:\xa0{number(count, ',')}" for name, count in outcomes.items())]
        for fate, title in counts.FATES.items():
            steps = [f"{step_title(step)} {total[fate, step]}" for step in counts.steps_in(total) if total[fate, step]]
            lines += [f"{tr(title)}: {', '.join(steps)}"] * bool(steps)
        self.totals.setText("\n".join(lines))

    def _save(self, title: str, suggested: str, write: Callable[[Visits, Path], str | None]) -> None:
        def work(visits: Visits) -> str:
            assert path is not None
            remark = write(visits, path) or ""
            return f"{tr('Saved as {path}.', path=path)} {remark}"

        if path := ask_save(self, self.state, title, suggested):
            self.run(work)

    def _report(self) -> None:
        self._save(
            self.report_button.text(),
            f"report-{self._station}-{date.today()}.html",
            lambda visits, path: _write_report(station_visits(visits), path),
        )

    def _merge(self) -> None:
        """A folder, because several files cannot be chosen by touch."""

        def merge(own: Visits, path: Path) -> str:
            visits = read_exports(exports, own)
            _write_report(visits, path, exports)
            return tr("It covers: {stations}.", stations=", ".join(counts.by_station(visits)))

        if not (folder := ask_folder(self, self.state, tr("Choose the folder that holds the stations’ exports"))):
            return
        if exports := sorted(folder.glob("*.csv", case_sensitive=False)):
            self._save(
                self.merge_button.text(),
                f"report-{date.today()}.html",
                merge,
            )
        else:
            self.notice.warn(tr("{path}: holds no .csv file.", path=folder))

    def _export(self) -> None:
        self._save(self.export_button.text(), f"visits-{self._station}-{date.today()}.csv", export_visits)

    def _export_recordings(self) -> None:
        if folder := ask_folder(self, self.state, tr("Export kept recordings…")):
            self.run(lambda visits: export_recordings(visits, folder / f"tussis-recordings-{date.today()}"))


def _write_report(visits: Sequence[Visit], path: Path, inputs: Sequence[Path] = ()) -> None:
    # Its plots are slow to load, and visitors never need them.
    from tussis.engine.kiosk.report import write_report

    write_report(visits, path, inputs)
