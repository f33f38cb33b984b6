"""A project on disk: one SQLite file. Every change is a transaction that is on disk when its method returns."""

from pathlib import Path
from typing import Self

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store.labels import IMPORTED, Decision, Labels
from tussis.engine.projects.store.migration import Migration
from tussis.engine.projects.store.participants import Consent, Participants
from tussis.engine.projects.store.recordings import CHANGED, Entry
from tussis.engine.projects.store.regions import Marked, Region, Regions
from tussis.engine.projects.store.runs import Runs
from tussis.engine.projects.store.scores import Counts, Score, Scores
from tussis.engine.projects.store.undo import Change, Undo
from tussis.engine.words.language import tr

__all__ = ["CHANGED", "IMPORTED", "Change", "Consent", "Counts", "Decision", "Entry", "Marked", "Region", "Score"]

PROJECT_SUFFIX = ".tussis-project"

_UNUSABLE_RECORDINGS = """
    SELECT 1 FROM recordings WHERE NOT json_valid(details) OR details NOT LIKE '{%'
    OR NOT EXISTS (SELECT 1 FROM folders WHERE folders.id = folder)
"""
_checked: set[Path] = set()


def is_project(path: Path) -> bool:
    return path.suffix.lower() == PROJECT_SUFFIX


class ProjectStore(Participants, Labels, Regions, Runs, Scores, Undo, Migration):
    kind = "project"
    application_id = int.from_bytes(b"Tuss")
    version = 4

    @classmethod
    def create(cls, path: Path, *, exist_ok: bool = False) -> Self:
        if not is_project(path) and not path.exists():
            raise TussisError(
                tr("{path}: a project's name must end in {project_suffix}.", path=path, project_suffix=PROJECT_SUFFIX)
            )
        return super().create(path, exist_ok=exist_ok)

    @property
    def name(self) -> str:
        return self.path.stem

    def beside(self, what: str) -> Path:
        """The folder for its own recordings or models."""
        return self.path.with_name(f"{self.name}-{what}")

    def _check(self) -> None:
        # Once in a program's life, because it reads the whole file.
        if self.path not in _checked and (self._one("PRAGMA quick_check") != "ok" or self._rows(_UNUSABLE_RECORDINGS)):
            raise TussisError(tr("{path}: is damaged, and was left as it is. Use a backup of it.", path=self.path))
        _checked.add(self.path)
        self._migrate()
