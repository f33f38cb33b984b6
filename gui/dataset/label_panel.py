"""The open recording's label, who said what of it, and its note."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QLineEdit, QWidget

from tussis.engine.projects.edits import give_label, toggle_tag
from tussis.engine.projects.store import IMPORTED
from tussis.engine.words.language import tr
from tussis.gui.dataset.choice_bar import ChoiceBar
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import STRETCH, Notice, column, label, named


class Chooser(Protocol):
    """Where recordings are chosen: the list, or the map."""

    @property
    def table(self) -> QWidget:
        """It gets the focus back."""

    @property
    def current(self) -> int | None: ...

    @property
    def chosen(self) -> SignalInstance: ...

    def selection(self) -> list[int]: ...


class LabelPanel(QWidget):
    finished = Signal()
    """One recording has its label, so the next can follow."""

    def __init__(self, session: Session, clips: Chooser, notice: Notice) -> None:
        super().__init__()
        self._session, self._list, self._notice = session, clips, notice
        self._noted: tuple[int, str] | None = None
        """The recording whose note is shown, and that note as it was then."""
        self.choices, self.opinions, self.standing = ChoiceBar(), label(), label(role="muted")
        self.note = named(tr("Note"), QLineEdit(placeholderText=tr("A note on this recording")))
        self.setLayout(column(self.choices, self.opinions, self.standing, self.note, STRETCH, spacing=6))
        self.choices.picked.connect(lambda text: self.give(text))
        self.choices.toggled.connect(lambda tag: self.give(tag, partial(toggle_tag, blind=session.blind)))
        self.note.editingFinished.connect(self.save_note)
        self.note.returnPressed.connect(clips.table.setFocus)
        for signal in (session.edited, session.reloaded, clips.chosen):
            signal.connect(self._show)
        self._show()

    def give(self, text: str, how: Callable[..., None] = give_label) -> None:
        """To all that are chosen."""
        session, chosen = self._session, self._list.selection()
        if not session.task:
            self._notice.warn(tr("First name what you are labelling: choose “New label…” above."))
        elif chosen and session.try_edit(
            lambda project: how(project, session.task, chosen, text, session.annotator, settle=session.adjudicating)
        ):
            self._list.table.setFocus()
            verdicts = session.listing.verdicts
            overruled = sum(bool(verdicts.overruled(each)) for each in chosen) * (not session.adjudicating)
            if len(chosen) == 1 and text and verdicts.scheme.kind != "tags":
                self.finished.emit()
            self._show()
            if overruled and text:
                told = tr("That overrules imported labels: {count:,}. Undo takes it back.", count=overruled)
                self._notice.say(told, caution=True, seconds=10)
            elif len(chosen) > 1:
                self._notice.say(tr("Recordings labelled: {count:,}.", count=len(chosen)), seconds=10)

    def save_note(self) -> None:
        if (noted := self._noted) and self.note.isModified():
            self.note.setModified(False)
            text = self.note.text()
            self._session.try_edit(lambda project: project.set_note(noted[0], text, noted[1]))

    def _show(self) -> None:
        listing, index = self._session.listing, self._list.current
        entry, verdicts = None if index is None else listing.entries[index], listing.verdicts
        number = entry.id if entry else 0
        if self._noted and self._noted[0] != number:
            self.save_note()
        self.setEnabled(entry is not None)
        decision = verdicts.decisions.get(number)
        self.choices.offer(listing.scheme)
        self.choices.show_value(verdicts.starting_point(number, listing.annotator, settle=self._session.adjudicating))
        said = [
            f"{tr(name) if name == IMPORTED else name}: {listing.scheme.shown(value)}"
            for name, value in verdicts.opinions(number).items()
        ]
        if decision:
            said.append(
                tr(
                    "Settled as {label} by {name}",
                    label=listing.scheme.shown(decision.value),
                    name=decision.adjudicator,
                )
            )
        for shown, text in (
            (self.opinions, "   ·   ".join(said) * (not listing.blind)),
            (self.standing, self._standing(number)),
        ):
            shown.setText(text)
            shown.setVisible(bool(text))
        if not self.note.isModified():
            self._noted = entry and (entry.id, entry.note)
            self.note.setText(entry.note if entry else "")

    def _standing(self, number: int) -> str:
        listing = self._session.listing
        if number in listing.exclusions:
            return tr("Excluded: {reason}", reason=listing.exclusions[number])
        if listing.scheme.locked:
            return tr(
                "The imported label is locked as the reference. Yours is kept as an opinion, and changes nothing."
            )
        return tr("You are adjudicating: your choice settles the label.") * self._session.adjudicating
