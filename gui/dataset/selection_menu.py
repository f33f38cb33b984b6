"""What can be done to the chosen recordings, beside labelling them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from tussis.engine.projects.edits import exclude, include, set_cells
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import label, menu_button, named, row
from tussis.gui.widgets.form_dialog import FormDialog


class SelectionMenu(QWidget):
    def __init__(self, session: Session, selection: Callable[[], list[int]], select_all: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._selection = session, selection
        actions: dict[str, Callable[[], object]] = {
            tr("Select all that are shown"): select_all,
            tr("Fill in a column…"): self._fill_column,
            tr("Exclude the recordings…"): partial(self._exclude, whole_people=False),
            tr("Exclude their speakers…"): partial(self._exclude, whole_people=True),
            tr("Include them again"): lambda: session.try_edit(lambda project: include(project, selection())),
        }
        self.button = menu_button(tr("Selection"), actions)
        self.setLayout(row(self.button))

    def _exclude(self, *, whole_people: bool) -> None:
        chosen, reason = self._selection(), named(tr("Reason"), QLineEdit(placeholderText=tr("Reason")))
        told = (
            tr("All recordings of their speakers, later ones too, are left out of training and of the export.")
            if whole_people
            else tr("They stay in the project, but are left out of training and of the export.")
        )

        def act() -> None:
            self._session.edit(lambda project: exclude(project, chosen, reason.text(), whole_people=whole_people))

        self._ask(tr("Exclude"), chosen, [label(told), reason], act)

    def _fill_column(self) -> None:
        listing, chosen = self._session.listing, self._selection()
        name, value = (
            named(tr("Column"), QComboBox(editable=True)),
            named(tr("Value"), QLineEdit(placeholderText=tr("Value"))),
        )
        name.addItems([listing.columns[position].rstrip() for position in sorted(listing.editable)])
        name.setCurrentIndex(-1)

        def act() -> None:
            self._session.edit(lambda project: set_cells(project, chosen, name.currentText(), value.text()))

        self._ask(
            tr("Fill in"), chosen, [label(tr("Choose a column, or type the name of a new one.")), name, value], act
        )

    def _ask(self, verb: str, chosen: list[int], body: list[QWidget], act: Callable[[], None]) -> None:
        if chosen:
            heading = label(tr("Chosen recordings: {count:,}", count=len(chosen)), "strong")
            FormDialog(self, verb, [heading, *body], verb, act).open()
            body[1].setFocus()
