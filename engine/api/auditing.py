"""What is wrong with a dataset."""

from dataclasses import asdict, dataclass, fields
from typing import TYPE_CHECKING, Unpack

from tussis.engine.api.calls import Unchecked, public
from tussis.engine.api.tables import TableLike, TableOptions, source_of
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import listeners
from tussis.engine.models.library import Library
from tussis.engine.reports.document import Report
from tussis.engine.reports.sections import Section
from tussis.engine.training.audit import Audit, audit_dataset
from tussis.engine.training.findings import Finding
from tussis.engine.words.language import capital

if TYPE_CHECKING:
    from pandas import DataFrame

_FILES_SHOWN = 5


@dataclass(frozen=True, repr=False)
class AuditResult(Audit):
    """It has the fields of `tussis audit --json`, and shows itself in a notebook."""

    @property
    def report(self) -> Report:
        lines = [self.headline]
        for finding in self.findings:
            shown = finding.files[: _FILES_SHOWN * (finding.kind != "overlap")]
            more = ["…"] if 0 < len(shown) < len(finding.files) else []
            told = f"{capital(finding.weight)}. {finding.summary} {finding.remedy}".rstrip()
            lines += ["", told, *(f"    {name}" for name in shown + more)]
        return Report("Audit", [Section("", lines)])

    def to_frame(self) -> DataFrame:
        """One row for each finding."""
        from pandas import DataFrame

        return DataFrame(map(asdict, self.findings), columns=[each.name for each in fields(Finding)])

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_html_(self) -> str:
        return self.report._repr_html_()


@public
def audit(
    table: Unchecked[TableLike], label: str, *, job: Job | None = None, **options: Unpack[TableOptions]
) -> AuditResult:
    """Find unusable recordings, duplicates, leaks, and whatever else gives the label away.

    `table`, `label` and the options are as for `train`, which leaves out the same rows.
    """
    source = source_of(table, label, options, any_class=True)
    return AuditResult(**vars(audit_dataset(source, listeners(Library.load().models), job or Job())))
