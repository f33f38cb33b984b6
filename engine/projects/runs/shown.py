"""What the window shows of a run."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tussis.engine.models.joined_model import WholeModel
from tussis.engine.projects.runs.files import stored_model, stored_report
from tussis.engine.projects.runs.held_out import HeldOutScores
from tussis.engine.projects.store import ProjectStore
from tussis.engine.reports.sections import Section


@dataclass(frozen=True)
class ShownRun:
    number: int | None
    """None if the project could not keep it."""
    model: WholeModel
    details: list[Section]
    cells: defaultdict[tuple[int, int], list[int]]

    @classmethod
    def read(cls, path: Path, number: int) -> Self:
        with ProjectStore(path) as project:
            report = stored_report(project, run := project.run_called(number))
            details = report.details_now() if report else []
            return cls(number, stored_model(project, run), details, HeldOutScores.read(project, run).cells())
