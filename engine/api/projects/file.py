"""What all methods of a `Project` share: its file, and the ways to name its recordings."""

from collections.abc import Iterable
from pathlib import Path

from tussis.engine.api.calls import File, public
from tussis.engine.api.tables import Word, words
from tussis.engine.base.errors import TussisError
from tussis.engine.projects.listing import Listing, Query
from tussis.engine.projects.store import ProjectStore
from tussis.engine.storage.settings import load_settings


class ProjectFile:
    @public
    def __init__(self, path: File) -> None:
        self.path = Path(path).absolute()

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    @public
    def where(self, expression: str, *, label: str | None = None) -> list[int]:
        """The numbers of the recordings that fit a filter such as `age > 60 and sex = f`."""
        with ProjectStore(self.path) as store:
            task = store.task_named(label).name if label or len(store.tasks()) == 1 else ""
            listing = Listing(store, task, "", store.latest_model(task))
        return [listing.entries[index].id for index in listing.select(Query(where=expression.strip() or "?"))]


def numbers(store: ProjectStore, recordings: Word | Iterable[Word] | None) -> list[int]:
    return store.numbers_of(words(recordings))


def one_number(store: ProjectStore, recording: int | str) -> int:
    return store.numbers_of([str(recording)])[0]


def annotator_name(given: str | None) -> str:
    if given is not None and not given.strip():
        raise TussisError("An annotator needs a name.")
    return (given or load_settings().annotator_name).strip()
