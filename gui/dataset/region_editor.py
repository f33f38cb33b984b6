"""The open recording's regions: people's, and proposals that wait for a person."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QTableView, QWidget

from tussis.engine.projects.adjudication import settle_agreed, unsettled
from tussis.engine.projects.regions import RegionWork
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.store import Marked, ProjectStore, Region
from tussis.engine.words.language import tr
from tussis.gui.dataset.choice_bar import ChoiceBar
from tussis.gui.dataset.region_rows import LABEL_COLUMN, RegionRows
from tussis.gui.dataset.session import Session
from tussis.gui.dataset.tables import row_table
from tussis.gui.dataset.track_view import TrackView
from tussis.gui.widgets.basics import STRETCH, Choice, Notice, button, column, named, row


class RegionEditor(QWidget):
    changed = Signal()
    reached = Signal()
    """A key has led to another region, which should now be heard."""

    def __init__(self, session: Session, view: TrackView, notice: Notice) -> None:
        super().__init__()
        self._session, self._view, self._notice = session, view, notice
        self.recording: int | None = None
        self.selected: int | None = None
        self.regions: dict[int, Marked] = {}
        self.disputed: set[int] = set()
        """For an adjudicator, the regions that wait for a decision."""
        self._just_drawn: int | None = None
        self.tier, self.choices, self.rows = (
            named(tr("Tier"), Choice(minimumContentsLength=7)),
            ChoiceBar(),
            RegionRows(),
        )
        self.tier.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.table = row_table(tr("Regions"), self.rows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setMinimumHeight(60)
        self.table.setColumnWidth(LABEL_COLUMN, 190)
        actions: dict[str, tuple[str, Callable[[], object]]] = {
            "B": (tr("Back"), partial(self.step, -1)),
            "N": (tr("Next"), partial(self.step, 1)),
            "A": (tr("Accept"), self.accept),
            "X": (tr("Reject"), self.reject),
            "S": (tr("Split"), self._split),
            "M": (tr("Merge"), self._merge),
        }
        self.keys = {key: action for key, (_, action) in actions.items()} | {
            "Delete": partial(self.reject, go_on=False)
        }
        self.buttons = {
            key: button(f"{key}  {title}", action, toggles=key in "AXSM") for key, (title, action) in actions.items()
        }
        labelling = row(self.tier, self.choices, spacing=6)
        labelling.setAlignment(self.tier, Qt.AlignmentFlag.AlignTop)
        labelling.setStretch(1, 1)
        self.setLayout(column(row(*self.buttons.values(), STRETCH, spacing=6), labelling, self.table, spacing=6))
        queued = Qt.ConnectionType.QueuedConnection
        self.tier.activated.connect(
            lambda _: self.select(None if self.chosen and self.chosen.region.tier else self.selected)
        )
        self.choices.picked.connect(self._pick)
        self.choices.toggled.connect(self._toggle)
        self.table.selectionModel().currentRowChanged.connect(lambda now, _: self._choose_row(now.row()))
        # Queued, because the cell or the item that is being changed is replaced.
        self.rows.relabelled.connect(self._type_label, queued)
        view.region_moved.connect(self._move, queued)
        view.region_drawn.connect(self.add)
        view.clicked.connect(self._click)
        view.stretch_picked.connect(lambda: self.select(None))
        session.edited.connect(self.refresh)
        session.reloaded.connect(self.refresh)

    @property
    def chosen(self) -> Marked | None:
        return self.regions.get(self.selected or 0)

    @property
    def scheme(self) -> Scheme:
        """That of the chosen tier."""
        return self._session.tiers.get(self.tier.currentData(), self._session.tiers[""])

    @property
    def _label(self) -> str:
        """The chosen region's, in the chosen tier."""
        return self._shown_work.label_in(self.selected, self.scheme.name) if self.selected else ""

    def show_recording(self, number: int | None) -> None:
        self.recording, self.selected = number, None
        self.refresh()

    def refresh(self) -> None:
        session, tier = self._session, self.tier.currentData()
        self._shown_work = self._work(session.project)
        regions = self._shown_work.regions
        adjudicating = session.adjudicating and self.recording
        self.disputed = set(unsettled(session.project, self.recording or 0).disputed if adjudicating else ())
        if [self.tier.itemData(each) for each in range(self.tier.count())] != list(session.tiers):
            self.tier.clear()
            for name in session.tiers:
                self.tier.addItem(name or tr("Events"), name)
            self.tier.setCurrentIndex(max(self.tier.findData(tier), 0))
        # Another window's edit elsewhere must not wipe a label that is being typed.
        if regions != self.regions or self.table.state() != QTableView.State.EditingState:
            self.regions, place = regions, self.table.verticalScrollBar().value()
            rejected = session.project.rejected(self.recording or 0) if not session.blind else set()
            self.rows.show(regions, session.tiers, self.disputed, rejected)
            self.table.verticalScrollBar().setValue(place)
            self._view.show_regions(regions, session.tiers)
            self.select(self.selected)
        self.setEnabled(self.recording is not None)
        self.changed.emit()

    def select(self, number: int | None) -> None:
        self.selected = number if number in self.regions else None
        if chosen := self.chosen:
            # With another tier chosen, an event of the first one gets its label there.
            if chosen.region.tier:
                self.tier.setCurrentIndex(max(self.tier.findData(chosen.region.tier), 0))
            self.table.selectRow(self.rows.numbers.index(number or 0))
        else:
            self.table.selectionModel().clear()
        self.choices.offer(self.scheme)
        self.choices.show_value(self._label)
        self._view.show_chosen(chosen)
        for each in (self.choices, *(self.buttons[key] for key in "AXSM")):
            each.setEnabled(chosen is not None)

    def step(self, by: int) -> None:
        """With none chosen, from the cursor. An adjudicator steps through the disputed ones while there are any."""
        numbers = [each for each in self.regions if not self.disputed or each in self.disputed or each == self.selected]
        before = sum(self.regions[each].region.start < self._view.cursor_seconds for each in numbers)
        position = numbers.index(self.selected) + by if self.selected else before - (by < 0)
        if 0 <= position < len(numbers):
            self.reach(numbers[position])

    def add(self, start: float, stop: float) -> None:
        """An event gets the label of one's latest. In another tier, that would pass for a judgement."""
        scheme, me = self.scheme, self._session.lane
        own = [n for n, each in self.regions.items() if (each.annotator, each.region.tier) == (me, scheme.name)]
        text = self.regions[max(own)].region.label if own else "".join(each.name for each in scheme.choices[:1])
        region = Region(round(start, 3), round(stop, 3), text * (not scheme.name), scheme.name)
        self._edit(lambda work: work.put(region))
        self._just_drawn = self.selected

    def accept(self) -> None:
        self._review(RegionWork.accept)

    def accept_all(self) -> None:
        """The proposals or, for an adjudicator, what all annotators agree on."""
        session, recordings = self._session, [self.recording or 0]
        if session.adjudicating:
            session.try_edit(
                lambda project: self._notice.say(settle_agreed(project, session.annotator, recordings), seconds=15)
            )
        else:
            self._edit(RegionWork.accept_proposals)

    def choose_tier(self, name: str) -> None:
        self.tier.setCurrentIndex(max(self.tier.findData(name), 0))
        self.select(None)

    def reject(self, *, go_on: bool = True) -> None:
        self._review(RegionWork.reject, go_on=go_on)

    def _pick(self, text: str) -> None:
        def relabel(work: RegionWork, number: int) -> int:
            return work.label(number, self.scheme.read(text), self.scheme.name)

        if self.chosen:
            self.table.setFocus()
            self._review(relabel, go_on=self.scheme.kind != "tags" and self.selected != self._just_drawn)

    def _toggle(self, tag: str) -> None:
        self._pick(self.scheme.tagged(self._label, tag, on=tag not in self.scheme.parts(self._label)))

    def _review(self, act: Callable[[RegionWork, int], int | None], *, go_on: bool = True) -> None:
        """Then on to the next in the same lane, or to the next that is disputed."""
        if not ((chosen := self.chosen) and (number := self.selected)):
            return self.step(1) if go_on else None
        later = list(self.regions.items())[list(self.regions).index(number) + 1 :]
        lane = [n for n, each in later if (each.annotator, each.region.tier) == (chosen.annotator, chosen.region.tier)]
        if self._edit(lambda work: act(work, number)) and go_on:
            waiting = (n for n, _ in later if n in self.disputed) if self._session.adjudicating else iter(lane)
            if following := next(filter(self.regions.__contains__, waiting), None):
                self.reach(following)
            else:
                # Or one key too many would undo the last decision.
                self.select(None)
                self._view.set_cursor(self._view.overview.seconds)
                self._notice.say(tr("That was the last one."), seconds=5)
        return None

    def reach(self, number: int) -> None:
        self.select(number)
        self._view.bring_into_view(*self.regions[number].region[:2])
        self.reached.emit()

    def _choose_row(self, position: int) -> None:
        if position >= 0 and self.rows.numbers[position] != self.selected:
            self.reach(self.rows.numbers[position])

    def _click(self, seconds: float, number: int | None) -> None:
        """A click within the chosen region keeps it, so that it can be split there."""
        within = self.chosen and self.chosen.region.start < seconds < self.chosen.region.stop
        self.select(number or (self.selected if within else None))

    def _split(self) -> None:
        if number := self.selected:
            self._edit(lambda work: work.split(number, round(self._view.cursor_seconds, 3)))

    def _merge(self) -> None:
        if number := self.selected:
            self._edit(lambda work: work.merge(number))

    def _move(self, start: float, stop: float) -> None:
        if chosen := self.chosen:
            moved = chosen.region._replace(start=round(start, 3), stop=round(stop, 3))
            self._edit(lambda work: work.put(moved, self.selected))

    def _type_label(self, number: int, text: str) -> None:
        if number in self.regions and self._edit(
            lambda work: work.put(work.marked(number).region._replace(label=text), number)
        ):
            self._session.change()

    def _edit(self, act: Callable[[RegionWork], int | None]) -> bool:
        """The region that it returns is chosen."""
        made: list[int | None] = [self.selected]
        done = self.recording is not None and self._session.try_edit(
            lambda project: made.append(act(self._work(project)))
        )
        self.select(made[-1])
        return done

    def _work(self, project: ProjectStore) -> RegionWork:
        return RegionWork(project, self.recording or 0, self._session.lane, blind=self._session.blind)
