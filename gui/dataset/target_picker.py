"""What the audit and training look at: recordings or regions, their sound, and what is to be predicted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from tussis.engine.projects.filters import quoted
from tussis.engine.projects.runs.record import AS_SUCH
from tussis.engine.projects.schemes import Scheme
from tussis.engine.projects.sources import REGION, usual_positives
from tussis.engine.words.conditions import ANY_SOUND, SOUNDS, sound_name
from tussis.engine.words.language import tr
from tussis.gui.dataset.session import Session
from tussis.gui.widgets.basics import named

_MOST_LABELS = 12


class Target(NamedTuple):
    label: str
    positive: str
    regions: str


class TargetPicker(QObject):
    changed = Signal()
    offered = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._labels: dict[str, tuple[str, list[str]]] = {}
        """For the filter of each whole tier, its name and what its regions say."""
        self.examples, self.positive = named(tr("Learn from"), QComboBox()), named(tr("Predict"), QComboBox())
        for box in (self.examples, self.positive):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(16)
        self.positive.setPlaceholderText(tr("None yet"))
        self.examples.activated.connect(self._choose_examples)
        for box in (self.examples, self.positive):
            box.activated.connect(self.changed)

    @property
    def has_target(self) -> bool:
        return self.positive.count() > 0

    @property
    def target(self) -> Target:
        label, positive = self.positive.currentData() or (self._session.task, "")
        return Target(label, positive, self.examples.currentData() or "")

    def refresh(self) -> None:
        offered, self._labels = {tr("Whole recordings"): ""}, {}
        groups: dict[tuple[str, str], list[str]] = {}
        for annotator, tier, text in self._session.project.region_groups():
            groups.setdefault((annotator, tier), []).append(text)
        for (annotator, tier), texts in groups.items():
            whole = f"annotator = {quoted(annotator)} and tier = {quoted(tier)}"
            offered[tr("{regions} by {name}", regions=tier or tr("Events"), name=annotator)] = whole
            self._labels[whole] = tier, texts
            for text in texts if 1 < len(texts) <= _MOST_LABELS else ():
                title = tr("{regions} by {name}", regions=f"“{text}”", name=annotator)
                offered[title] = f"{whole} and {REGION} = {quoted(text)}"
        _fill(self.examples, offered)
        self._offer_positives()

    def _choose_examples(self) -> None:
        """Whoever picks a tier with labels of its own most likely means those."""
        self._offer_positives()
        own = [each for each in range(self.positive.count()) if self.positive.itemData(each)[0] == REGION]
        self.positive.setCurrentIndex([*own, max(self.positive.currentIndex(), 0)][0])

    def _offer_positives(self) -> None:
        session, scheme = self._session, self._session.listing.scheme
        offered: dict[str, object] = {}
        if scheme.kind == "yes-no" and session.task:
            offered[f"{session.task}: {tr('positive')}"] = session.task, ""
        elif session.task:
            offered |= _choices(session.task, session.task, scheme, list(session.listing.verdicts.settled.values()))
        tier, texts = self._labels.get(self.examples.currentData(), ("", []))
        if len(texts) > 1:
            offered |= _choices(tier or tr("Events"), REGION, session.tiers.get(tier, session.tiers[""]), texts)
        _fill(self.positive, offered)
        self.offered.emit()


def offer_sounds(box: QComboBox, session: Session) -> None:
    """Those that the project names. Only without any is there something to find out automatically."""
    named_here = session.listing.sounds()
    offered = {sound_name(name): name for name in (*(named_here or SOUNDS), ANY_SOUND)}
    _fill(box, offered if named_here else {tr("(automatic)"): "", **offered})


def chosen_sound(box: QComboBox) -> str:
    """Empty for the automatic one."""
    position = box.findText(box.currentText())
    return box.currentText().strip() if position < 0 else box.itemData(position)


def _choices(title: str, label: str, scheme: Scheme, values: Sequence[str]) -> dict[str, object]:
    """Classes or a number as such, and then each part against the rest."""
    parts: dict[str, object] = {f"{title}: {name}": (label, name) for name in usual_positives(scheme, values)}
    return {f"{title}: {tr(AS_SUCH[scheme.kind])}": (label, ""), **parts} if parts and scheme.kind in AS_SUCH else parts


def _fill(box: QComboBox, offered: Mapping[str, object]) -> None:
    chosen = box.currentText()
    box.clear()
    for title, value in offered.items():
        box.addItem(title, value)
    box.setCurrentIndex(max(box.findText(chosen), 0))
