"""A project's recordings in memory, to be filtered and ordered quickly."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.as_table import DISPUTED, settled_labels
from tussis.engine.projects.store import ProjectStore, Score
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.tables.table import fold
from tussis.engine.words.conditions import sound_family
from tussis.engine.words.language import number, tr, translatable

STATES = (
    translatable("all"),
    translatable("not labelled by me"),
    translatable("unlabelled"),
    POSITIVE,
    NEGATIVE,
    UNSURE,
    DISPUTED,
    translatable("with a note"),
)
MODEL_ORDERS = ("uncertainty", "disagreement")


@dataclass(frozen=True)
class Query:
    text: str = ""
    state: str = "all"
    only: Collection[int] | None = None
    """Recordings' numbers."""
    order: str = ""
    """A column, or one of MODEL_ORDERS. Without it, the order of import."""
    descending: bool = False


class Listing:
    """When `blind`, it holds nothing that could sway the annotator: no one else's label, no score, no other column."""

    def __init__(
        self, project: ProjectStore, task: str, annotator: str, model: str = "", *, blind: bool = False
    ) -> None:
        self.task, self.annotator, self.blind = task, annotator, blind
        self.entries = project.entries()
        self.folders = project.folders()
        by_annotator = project.labels(task)
        self.mine = by_annotator.setdefault(annotator, {})
        self._by_annotator = {annotator: self.mine} if blind else by_annotator
        self.labels = settled_labels(self._by_annotator)
        self.scores: dict[int, Score] = {} if blind else project.scores(model)
        details = project.details(len(self.entries))
        self.details = {} if blind else details
        """The imported columns that are not labels."""
        self._times = details.get(SPAN_START), details.get(SPAN_END)

    @cached_property
    def columns(self) -> list[str]:
        """A trailing space keeps an imported column apart from a fixed one of its name."""
        return [
            translatable("file"),
            translatable("label"),
            *([translatable("suggestion")] if self.scores else []),
            translatable("note"),
            *(f"{name} " for name in self.details),
        ]

    def sounds(self) -> list[str]:
        named = Counter(filter(None, self.details.get("sound", [])))
        return list(dict.fromkeys(sound_family(fold(sound)) for sound, _ in named.most_common()))

    def file(self, index: int) -> Path:
        return self.folders[self.entries[index].folder].file(self.entries[index])

    def is_another(self, index: int) -> bool:
        return self.entries[index].is_another(self.file(index))

    def span(self, index: int) -> Span:
        """The stretch of its file that the recording is."""
        start, end = (cells[index] if cells else "" for cells in self._times)
        return float(start or 0), float(end or "inf")

    def cell(self, index: int, column: str) -> str:
        entry = self.entries[index]
        if column == "file":
            # A folder's or a file's name often gives the class away.
            return tr("Recording {id}", id=entry.id) if self.blind else entry.path
        if column == "label":
            return self.labels.get(entry.id, "")
        if column == "suggestion":
            score = self.scores.get(entry.id)
            if score is None:
                return ""
            return tr("{score:+.2f} (trained on)", score=score.value) if score.seen else number(score.value, "+.2f")
        return entry.note if column == "note" else self.details[column.rstrip()][index]

    def record_label(self, recording: int, value: str) -> None:
        self.mine.pop(recording, None)
        self.mine.update({recording: value} if value else {})
        own = {
            name: {recording: labels[recording]} for name, labels in self._by_annotator.items() if recording in labels
        }
        self.labels.pop(recording, None)
        self.labels.update(settled_labels(own))

    def record_note(self, index: int, text: str) -> None:
        self.entries[index] = self.entries[index]._replace(note=text)

    def select(self, query: Query) -> list[int]:
        """Indices into `entries`."""
        entries, indices = self.entries, list(range(len(self.entries)))
        if query.only is not None:
            only = set(query.only)
            indices = [index for index in indices if entries[index].id in only]
        if query.state != "all":
            indices = list(filter(self._in_state(query.state), indices))
        for word in query.text.casefold().split():
            texts = self._searchable
            indices = [index for index in indices if word in texts[index] or word in entries[index].note.casefold()]
        return sorted(indices, key=self._key(query.order), reverse=query.descending) if query.order else indices

    @cached_property
    def _searchable(self) -> list[str]:
        if self.blind:
            return [self.cell(index, "file").casefold() for index in range(len(self.entries))]
        return [
            " ".join(cells).casefold()
            for cells in zip((e.path for e in self.entries), *self.details.values(), strict=True)
        ]

    def _in_state(self, state: str) -> Callable[[int], bool]:
        if state not in STATES:
            raise TussisError(f"“{state}” is not one of: {', '.join(STATES)}.")
        entries, wanted = self.entries, "" if state == "unlabelled" else state
        if state == "with a note":
            return lambda index: bool(entries[index].note)
        if state == "not labelled by me":
            return lambda index: entries[index].id not in self.mine
        return lambda index: self.labels.get(entries[index].id, "") == wanted

    def _key(self, order: str) -> Callable[[int], tuple[bool, float, str]]:
        """Blanks come last, and numbers in order of size."""

        def by_score(index: int) -> tuple[bool, float, str]:
            recording = self.entries[index].id
            score, sign = self.scores.get(recording), {POSITIVE: 1, NEGATIVE: -1}.get(self.labels.get(recording, ""), 0)
            if score is None or (order == "disagreement" and not sign):
                return True, 0, ""
            return (
                False,
                abs(score.value) if order == "uncertainty" else score.value * (sign if order == "disagreement" else 1),
                "",
            )

        def by_text(index: int) -> tuple[bool, float, str]:
            text = self.cell(index, column)
            return (False, float(text), "") if text.replace(".", "", 1).isdecimal() else (not text, 0, text.casefold())

        if order in (*MODEL_ORDERS, "suggestion"):
            return by_score
        column = next((each for each in self.columns if order in (each, each.rstrip())), "")
        if not column:
            raise TussisError(f"Cannot order by “{order}”. Choose from: {', '.join([*self.columns, *MODEL_ORDERS])}.")
        return by_text
