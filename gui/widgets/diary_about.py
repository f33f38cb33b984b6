"""Asks whose diary it is, and when the cough began."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QLineEdit, QWidget

from tussis.engine.diary.shelf import LONGEST_NAME
from tussis.engine.words.language import tr
from tussis.gui.widgets.basics import STRETCH, label, named, row
from tussis.gui.widgets.form_dialog import Body, FormDialog


class AboutDialog(FormDialog):
    def __init__(
        self, parent: QWidget, title: str, name: str, began: date | None, save: Callable[[str, date | None], None]
    ) -> None:
        self.name = named(tr("Name"), QLineEdit(name, maxLength=LONGEST_NAME))
        self.known, self.began = (
            QCheckBox(tr("The cough began on")),
            day_field(tr("The cough began on"), began or date.today()),
        )
        self.known.setChecked(began is not None)
        self.began.setEnabled(began is not None)
        self.known.toggled.connect(self.began.setEnabled)
        body: Body = [
            label(tr("Whose diary is it? A nickname will do.")),
            self.name,
            row(self.known, self.began, STRETCH),
        ]
        super().__init__(
            parent,
            title,
            body,
            tr("Save"),
            lambda: save(self.name.text(), day_in(self.began) if self.known.isChecked() else None),
        )


def day_field(name: str, day: date) -> QDateEdit:
    field = named(name, QDateEdit(QDate(day.year, day.month, day.day)))
    field.setCalendarPopup(True)
    field.setDisplayFormat("yyyy-MM-dd")
    field.setMaximumDate(QDate.currentDate())
    return field


def day_in(field: QDateEdit) -> date:
    return date(field.date().year(), field.date().month(), field.date().day())
