"""Takes a person out of the reports of the runs that had left them out."""

import re
from collections.abc import Collection, Sequence

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.runs.files import StoredReport, stored_report
from tussis.engine.projects.runs.record import REPORT_CUT
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.store.runs import Erased, Run
from tussis.engine.reports.sections import Section

# How `reports.cohort` heads the column that lists rows, and how it writes them.
_NUMBERS, _RANGE = "Numbers in the project", re.compile(r"(\d{1,18})(?: to (\d{1,18}))?")


def cut_reports(project: ProjectStore, erased: Sequence[Erased]) -> list[Run]:
    """Removes only the sections that list the recordings, and returns the runs that lost any."""
    changed = []
    for run, recordings, _ in (each for each in erased if not each.used):
        try:
            report = stored_report(project, run)
        except TussisError:
            # What cannot be read may hold them.
            project.cut_report(run, None)
            changed.append(run)
            continue
        if report and (rest := _without(report, recordings)) != report:
            project.cut_report(run, rest.packed())
            changed.append(run)
    return changed


def _without(report: StoredReport, recordings: Collection[int]) -> StoredReport:
    sections = [Section("", [REPORT_CUT]) if _lists(each, recordings) else each for each in report.sections]
    return report.model_copy(update={"sections": sections})


def _lists(section: Section, recordings: Collection[int]) -> bool:
    if not section.table or _NUMBERS not in section.table[0]:
        return False
    ranges = _RANGE.findall(", ".join(row[-1] for row in section.table[1:] if row))
    return any(int(first) <= number <= int(last or first) for first, last in ranges for number in recordings)
