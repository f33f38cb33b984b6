"""A project's recordings in memory, to be filtered and ordered quickly."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from tussis.engine.audio.excerpts import Span
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.counts import COUNT_COLUMNS, TO_REVIEW, CountCells
from tussis.engine.projects.filters import matching
from tussis.engine.projects.schemes import DISPUTED, FIXED_COLUMNS, Scheme
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.recordings import span_of
from tussis.engine.projects.verdicts import Verdicts
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE
from tussis.engine.tables.table import fold
from tussis.engine.tables.values import plain_number
from tussis.engine.words.conditions import sound_family
from tussis.engine.words.language import capital, number, tr, translatable

STATES = (
    translatable("all"),
    translatable("not labelled by me"),
    translatable("unlabelled"),
    UNSURE,
    DISPUTED,
    translatable("settled"),
    translatable("overruled"),
    translatable("excluded"),
    translatable("with a note"),
)
MODEL_ORDERS = ("uncertainty", "disagreement")


@dataclass(frozen=True)
class Query:
    text: str = ""
    state: str = "all"
    """One of STATES, or a class."""
    only: Collection[int] | None = None
    """Recordings' numbers."""
    order: str = ""
    """A column, or one of MODEL_ORDERS. Without it, the order of import."""
    descending: bool = False
    where: str = ""
    also: Collection[int] = ()
    """Recordings that stay, even if they no longer fit."""


class Listing:
    """When `blind`, it holds nothing that could sway the annotator: no one else's label, no score, no other column."""

    def __init__(
        self, project: ProjectStore, task: str, annotator: str, model: str = "", *, blind: bool = False
    ) -> None:
        self.task, self.annotator, self.blind = task, annotator, blind
        self.entries, self.folders, tasks = project.entries(), project.folders(), project.tasks()
        self.indices = {entry.id: index for index, entry in enumerate(self.entries)}
        self.scheme = tasks.get(task, Scheme(task))
        shown = {task: self.scheme} | ({} if blind else tasks)
        self._verdicts = {name: self._read_verdicts(project, scheme) for name, scheme in shown.items()}
        self.verdicts = self._verdicts[task]
        self.scores, self._counts = {} if blind else project.scores(model), CountCells(project, annotator)
        self.exclusions = {} if blind else project.exclusions()
        details = project.details(len(self.entries))
        self.details = {} if blind else {name: cells for name, cells in details.items() if name not in tasks}
        """The imported columns that are not labels."""
        self._times = details.get(SPAN_START), details.get(SPAN_END)

    @property
    def mine(self) -> dict[int, str]:
        return self.verdicts.by_annotator.get(self.annotator, {})

    @cached_property
    def columns(self) -> list[str]:
        """A trailing space keeps one of the project's own columns apart from a fixed one of its name."""
        return [
            translatable("file"),
            translatable("label"),
            *([translatable("suggestion")] if self.scores else []),
            *(["excluded"] if self.exclusions else []),
            *([*COUNT_COLUMNS, TO_REVIEW] if self._counts.found and not self.blind else []),
            *(f"{name} " for name in (*self._verdicts, *self.details) if name != self.task),
            translatable("note"),
        ]

    @cached_property
    def shared_folder(self) -> str:
        """With which all names begin."""
        paths = [entry.path for entry in self.entries] if not self.blind else []
        folder, slash, _ = os.path.commonprefix(paths).rpartition("/")  # noqa: RUF071
        return folder + slash

    def sounds(self) -> list[str]:
        named = Counter(filter(None, self.details.get("sound", [])))
        return list(dict.fromkeys(sound_family(fold(sound)) for sound, _ in named.most_common()))

    def file(self, index: int) -> Path:
        return self.folders[self.entries[index].folder].file(self.entries[index])

    def is_another(self, index: int) -> bool:
        return self.entries[index].is_another(self.file(index))

    def span(self, index: int) -> Span:
        """The stretch of its file that the recording is."""
        return span_of(*(cells[index] if cells else "" for cells in self._times))

    def verdicts_in(self, column: str) -> Verdicts | None:
        return self.verdicts if column == "label" else self._verdicts.get(column[:-1]) if column[-1] == " " else None

    @cached_property
    def editable(self) -> set[int]:
        """The positions of the columns whose cells can be edited."""
        names = {"note", *(f"{name} " for name in self.details if name not in FIXED_COLUMNS)}
        return {position for position, column in enumerate(self.columns) if column in names}

    def cell(self, index: int, column: str) -> str:
        return self._reader(column)(index)

    def cells(self, column: str) -> list[str]:
        """Of all recordings, with a suggestion as a plain number."""
        if column == "suggestion":
            return [f"{score.value:f}" if (score := self.scores.get(each.id)) else "" for each in self.entries]
        return list(map(self._reader(column), range(len(self.entries))))

    def title(self, column: str) -> str:
        own = self.task if column == "label" else column.rstrip() * column.endswith(" ")
        return capital(own or tr(column))

    def shown(self, index: int, column: str) -> str:
        """The cell for a reader, in their language."""
        recording, text = self.entries[index].id, self.cell(index, column)
        if not (verdicts := self.verdicts_in(column)):
            return tr(text) if text == DISPUTED and column in COUNT_COLUMNS else text
        text = verdicts.scheme.shown(text)
        if imported := verdicts.overruled(recording):
            return tr("{label} (overrules {imported})", label=text, imported=verdicts.scheme.shown(imported))
        return tr("{label} (settled)", label=text) if self._is_decided(verdicts, recording) else text

    def refresh(self, project: ProjectStore, recordings: Collection[int]) -> bool:
        """Reads a few again. False if that is not enough, because the columns or the exclusions have changed."""
        entries = project.entries(recordings)
        details = {} if self.blind else project.details(len(entries), recordings)
        if details.keys() - self.details.keys() - self._verdicts.keys() or any(
            entry.id not in self.indices for entry in entries
        ):
            return False
        for position, entry in enumerate(entries):
            self.entries[index := self.indices[entry.id]] = entry
            for name, cells in self.details.items():
                if cells[index] != (cell := details[name][position] if name in details else ""):
                    if name == "speaker":
                        return False
                    cells[index] = cell
                    vars(self).pop("_searchable", None)
        for verdicts in self._verdicts.values():
            verdicts.update(self._read_verdicts(project, verdicts.scheme, recordings), recordings)
        self._counts.refresh(project, recordings)
        return True

    def select(self, query: Query) -> list[int]:
        """Indices into `entries`."""
        entries, indices = self.entries, list(range(len(self.entries)))
        if query.where:
            indices = matching(query.where, self._by_name()).nonzero()[0].tolist()
        if query.only is not None:
            only = set(query.only)
            indices = [index for index in indices if entries[index].id in only]
        if query.state != "all":
            in_state = self._in_state(query.state)
            indices = [index for index in indices if in_state(entries[index].id)]
        for word in query.text.casefold().split():
            texts = self._searchable
            indices = [index for index in indices if word in texts[index] or word in entries[index].note.casefold()]
        if query.also:
            indices = sorted({*indices, *(self.indices[each] for each in query.also if each in self.indices)})
        if not query.order:
            return sorted(indices, key=lambda index: _blind_code(entries[index].id)) if self.blind else indices
        by_score = query.order in (*MODEL_ORDERS, "suggestion")
        ranks = list(map(self._score_rank(query.order) if by_score else self._rank(query.order), range(len(entries))))
        filled = [index for index in indices if ranks[index] is not None]
        blank = [index for index in indices if ranks[index] is None]
        return sorted(filled, key=ranks.__getitem__, reverse=query.descending) + blank  # type: ignore[arg-type]

    def _read_verdicts(self, project: ProjectStore, scheme: Scheme, only: Collection[int] | None = None) -> Verdicts:
        found = Verdicts.read(project, scheme, only)
        own = {self.annotator: found.by_annotator.get(self.annotator, {})}
        return Verdicts(Scheme(scheme.name, scheme.kind, scheme.choices), own, {}) if self.blind else found

    def _reader(self, column: str) -> Callable[[int], str]:
        entries = self.entries
        if verdicts := self.verdicts_in(column):
            settled = verdicts.settled
            return lambda index: settled.get(entries[index].id, "")
        if column in (*COUNT_COLUMNS, TO_REVIEW):
            return lambda index: self._counts.cell(entries[index].id, column)
        if column == "file" and self.blind:
            # A folder's or a file's name often gives the class away, and so does the order of import.
            return lambda index: tr("Recording {id}", id=_blind_code(entries[index].id))
        fixed: dict[str, Callable[[int], str]] = {
            "file": lambda index: entries[index].path,
            "note": lambda index: entries[index].note,
            "excluded": lambda index: self.exclusions.get(entries[index].id, ""),
            "suggestion": self._suggestion,
        }
        return fixed.get(column) or self.details[column[:-1]].__getitem__

    def _suggestion(self, index: int) -> str:
        if (score := self.scores.get(self.entries[index].id)) is None:
            return ""
        return tr("{score:+.2f} (trained on)", score=score.value) if score.seen else number(score.value, "+.2f")

    def _column_named(self) -> dict[str, str]:
        translated = {fold(tr(column)): column for column in self.columns if column[-1] != " "}
        return translated | {column.rstrip(): column for column in self.columns} | {self.task or "label": "label"}

    def _by_name(self) -> dict[str, Callable[[], Sequence[str]]]:
        return {name: partial(self.cells, column) for name, column in self._column_named().items()}

    @cached_property
    def _searchable(self) -> list[str]:
        names = map(self._reader("file"), range(len(self.entries)))
        return [" ".join(cells).casefold() for cells in zip(names, *self.details.values(), strict=True)]

    @staticmethod
    def _is_decided(verdicts: Verdicts, recording: int) -> bool:
        return recording in verdicts.decisions and not verdicts.scheme.locked

    def _in_state(self, state: str) -> Callable[[int], object]:
        verdicts, settled, mine = self.verdicts, self.verdicts.settled, self.mine
        tests: dict[str, Callable[[int], object]] = {
            "not labelled by me": lambda recording: recording not in mine,
            "unlabelled": lambda recording: recording not in settled,
            "settled": partial(self._is_decided, verdicts),
            "overruled": verdicts.overruled,
            "excluded": self.exclusions.get,
            "with a note": lambda recording: self.entries[self.indices[recording]].note,
        }
        known, name = [*STATES, *(each.name for each in self.scheme.offered)], self.scheme.spelt(state)
        if name not in known:
            raise TussisError(f"“{state}” is not one of: {', '.join(dict.fromkeys(known))}.")
        has_it = cache(lambda value: name in self.scheme.parts(value))
        return tests.get(state) or (lambda recording: has_it(settled.get(recording, "")))

    def _score_rank(self, order: str) -> Callable[[int], float | None]:
        def rank(index: int) -> float | None:
            recording = self.entries[index].id
            score, label = self.scores.get(recording), self.verdicts.settled.get(recording, "")
            sign = {POSITIVE: 1, NEGATIVE: -1}.get(label, 0) if order == "disagreement" else 1
            if score is None or not sign:
                return None
            return abs(score.value) if order == "uncertainty" else score.value * sign

        return rank

    def _rank(self, order: str) -> Callable[[int], tuple[float, str] | None]:
        """Numbers in order of size, and then the texts."""
        column = order if order in self.columns else self._column_named().get(fold(order))
        if not column:
            raise TussisError(f"Cannot order by “{order}”. Choose from: {', '.join([*self.columns, *MODEL_ORDERS])}.")
        read = self._reader(column)

        @cache
        def rank(text: str) -> tuple[float, str] | None:
            value = text[-1:].isdigit() and plain_number(text)
            return (float(value or "inf"), text.casefold()) if text else None

        return lambda index: rank(read(index))


def _blind_code(recording: int) -> str:
    """The same for every annotator, so that they can speak of a recording."""
    return hashlib.blake2s(str(recording).encode(), digest_size=4).hexdigest().upper()
