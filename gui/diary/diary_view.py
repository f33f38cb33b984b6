"""One diary: how the cough is going, its charts, and the entries of the chosen day."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from tussis.engine.diary import wording
from tussis.engine.diary.charts import draw_days, draw_hours
from tussis.engine.diary.hours import Day, day_bounds, day_of, listened_days
from tussis.engine.diary.notes import Note, danger_signs
from tussis.engine.diary.store import Contents, DiaryStore
from tussis.engine.diary.trend import find_trend, trend_sentence
from tussis.engine.screening.wording import WHEN_TO_SEEK_CARE
from tussis.engine.words.language import tr
from tussis.gui.diary.chart import Chart
from tussis.gui.diary.dialogs import NoteDialog
from tussis.gui.state import AppState
from tussis.gui.widgets.basics import Notice, button, column, frame, label, named, row
from tussis.gui.widgets.form_dialog import FormDialog
from tussis.gui.worker import Request

_DAYS_SHOWN = 14


@dataclass(frozen=True)
class Overview:
    contents: Contents
    days: dict[date, Day]
    trend: str

    @classmethod
    def read(cls, path: Path) -> Self:
        with DiaryStore(path) as store:
            contents = store.contents()
        days = listened_days(contents)
        return cls(contents, days, trend_sentence(find_trend(days)))

    @property
    def dates(self) -> list[date]:
        """Those with anything in them."""
        return sorted({*self.days, *(note.day for note in self.contents.notes.values())})


class DiaryView(QWidget):
    troubled = Signal(str)
    danger_reported = Signal(str)

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._path: Path | None = None
        self._reading: Request | None = None
        self._chosen: date | None = None
        """Without one, the view follows the latest day."""
        self.overview: Overview | None = None
        self.trend, self.care = label(role="strong"), Notice()
        self.hours = Chart(tr("Coughs in each hour"), state.viewer, 120)
        self.days = Chart(tr("Coughs an hour, day by day"), state.viewer, 190)
        self.day_title, self.day_summary = label(role="strong"), label()
        self.earlier_button = named(tr("An earlier day"), button("‹", partial(self._step, -1)))  # noqa: RUF001
        self.later_button = named(tr("A later day"), button("›", partial(self._step, 1)))  # noqa: RUF001
        self.entries = named(tr("This day's entries"), QListWidget())
        self.entries.setWordWrap(True)
        self.entries.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note_button = button(tr("Symptoms or a &test…"), self._ask_note)
        self.remove_button = button(tr("&Remove…"), self._ask_removal)
        heading = row(self.earlier_button, self.day_title, self.later_button)
        heading.setStretch(1, 1)
        self.day_title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        side = frame(column(heading, self.day_summary, self.entries, row(self.note_button, self.remove_button)))
        side.setFixedWidth(370)
        charts = column(self.hours, self.days, spacing=2)
        for index, share in enumerate((2, 3)):
            charts.setStretch(index, share)
        middle = row(frame(charts, "card", 8), side, spacing=14)
        middle.setStretch(0, 1)
        layout = column(self.trend, middle, label(tr(wording.COUNTS_EVERYONE), "muted"), self.care, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.entries.itemSelectionChanged.connect(self._offer_removal)

    @property
    def day(self) -> date:
        latest = [day_of(datetime.now()), *(self.overview.dates if self.overview else [])][-1]
        return self._chosen or latest

    def show_diary(self, path: Path | None, day: date | None = None) -> None:
        if self._reading:
            self._reading.cancel()
        if path != self._path:
            self._path, self._chosen, self.overview = path, None, None
            for widget in (self.hours, self.days, self.entries, self.trend, self.day_summary):
                widget.clear()
            self._show_care("")
        self._chosen = day or self._chosen
        if path:
            self._reading = self._state.viewer.submit(lambda _: Overview.read(path), self._show, self.troubled.emit)

    def _show(self, overview: Overview) -> None:
        self.overview = overview
        self.trend.setText(overview.trend)
        self._show_care(wording.care(overview.contents, date.today()))
        self._show_day(overview)

    def _show_care(self, opening: str) -> None:
        self.care.say(f"{opening} {tr(WHEN_TO_SEEK_CARE)}".strip(), caution=bool(opening))

    def _show_day(self, overview: Overview) -> None:
        contents, day, dates = overview.contents, self.day, overview.dates
        summary = wording.day_summary(overview.days.get(day))
        self.day_title.setText(wording.day_title(day))
        self.day_summary.setText(summary)
        self.earlier_button.setEnabled(any(each < day for each in dates))
        self.later_button.setEnabled(any(each > day for each in dates))
        last = min(max([day, *dates]), day + timedelta(_DAYS_SHOWN - 1))
        self.hours.show_chart(
            lambda figure, inks: draw_hours(figure, contents, overview.days.get(day, Day(day, [])), inks), summary
        )
        self.days.show_chart(
            lambda figure, inks: draw_days(figure, contents, overview.days, last, _DAYS_SHOWN, inks, day),
            overview.trend,
        )
        start, stop = day_bounds(day)
        rows = [
            (wording.period_summary(each), "period", each.number)
            for each in contents.periods
            if each.start < stop and each.stop > start
        ]
        # In the evening, the day that is shown already bears tomorrow's date.
        noted = day, min(day, date.today())
        rows += [(str(note), "note", number) for number, note in contents.notes.items() if note.day in noted]
        chosen = [each.data(Qt.ItemDataRole.UserRole) for each in self.entries.selectedItems()]
        self.entries.clear()
        for text, *key in rows:
            item = QListWidgetItem(text, self.entries)
            item.setData(Qt.ItemDataRole.UserRole, key)
            if key in chosen:
                self.entries.setCurrentItem(item)
        self._offer_removal()

    def _offer_removal(self) -> None:
        self.remove_button.setEnabled(bool(self.entries.selectedItems()))

    def _step(self, direction: int) -> None:
        if self.overview:
            dates = self.overview.dates
            day = next((each for each in dates[::direction] if (each - self.day).days * direction > 0), self.day)
            self._chosen = None if day == dates[-1] else day
            self._show_day(self.overview)

    def _change(self, change: Callable[[DiaryStore], None], day: date) -> None:
        assert self._path is not None
        with DiaryStore(self._path) as store:
            change(store)
        self.show_diary(self._path, day if day != self.day else None)

    def _ask_note(self) -> None:
        def save(notes: list[Note]) -> None:
            self._change(lambda store: store.add_notes(notes), notes[0].day)
            for sign in danger_signs(notes, date.today())[:1]:
                self.danger_reported.emit(sign)

        NoteDialog(self, self._chosen or date.today(), save).open()

    def _ask_removal(self) -> None:
        [item] = self.entries.selectedItems()
        kind, number = item.data(Qt.ItemDataRole.UserRole)

        def remove(store: DiaryStore) -> None:
            store.remove_period(number) if kind == "period" else store.remove_note(number)

        body = [label(tr("Remove this from the diary? That cannot be undone.")), label(item.text(), "strong")]
        FormDialog(self, tr("Remove"), body, tr("Remove"), partial(self._change, remove, self.day), final=True).open()
