"""The methods of a `Project` for its regions."""

from typing import TYPE_CHECKING

from tussis.engine.api.calls import Unchecked, public
from tussis.engine.api.projects.file import ProjectFile, annotator_name, numbers, one_number
from tussis.engine.api.tables import TableLike, Words, path_or_table
from tussis.engine.jobs.job import Job
from tussis.engine.projects.adjudication import settle_agreed
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.counts import find_coughs
from tussis.engine.projects.event_agreement import EventAgreement, event_agreement
from tussis.engine.projects.region_exchange import import_region_table
from tussis.engine.projects.regions import RegionWork
from tussis.engine.projects.sources import ALL_REGIONS, region_table
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.tables.headings import SPAN_END, SPAN_START
from tussis.engine.tables.table import Table, read_table

if TYPE_CHECKING:
    from pandas import DataFrame


class Marking(ProjectFile):
    @public
    def add_region(
        self,
        recording: int | str,
        start: float,
        end: float,
        label: str = "cough",
        *,
        tier: str = "",
        annotator: str | None = None,
    ) -> int:
        """Mark a stretch of a recording, in seconds, and give the region's number."""
        with ProjectStore(self.path) as store:
            work = RegionWork(store, one_number(store, recording), annotator_name(annotator))
            return work.put(Region(start, end, label, tier))

    @public
    def add_regions(
        self, source: Unchecked[TableLike], *, sheet: str | None = None, annotator: str | None = None
    ) -> str:
        """From a table with the columns file, start and end, and perhaps label, tier and annotator."""
        found = path_or_table(source)
        table = found if isinstance(found, Table) else read_table(found.resolve(), sheet=sheet)
        with ProjectStore(self.path) as store:
            return import_region_table(store, table, annotator_name(annotator))

    @public
    def find_coughs(self, recording: Unchecked[Words] = None, *, job: Job | None = None) -> str:
        """Count and propose the coughs of these recordings, or of all that have no count yet."""
        with ProjectStore(self.path) as store:
            return find_coughs(store, job or Job(), None if recording is None else numbers(store, recording))

    @public
    def region_agreement(self, *annotators: Unchecked[str], tier: str = "") -> EventAgreement:
        """The event F1 between these annotators, or all, with the recordings that they disagree on."""
        with ProjectStore(self.path) as store:
            return event_agreement(store, tier, annotators)

    @public
    def settle_regions(self, *, annotator: str | None = None) -> str:
        """As the adjudicator, accept each event that all annotators of its recording have marked alike."""
        with ProjectStore(self.path) as store:
            return settle_agreed(store, annotator_name(annotator))

    @public
    def spans(self, regions: str = ALL_REGIONS) -> DataFrame:
        """A row for each region that fits a filter such as `annotator = rater1`, as `features` and `train` take it."""
        from pandas import DataFrame

        with ProjectStore(self.path) as store:
            table = region_table(store, project_table(store), regions)[0]
        frame = DataFrame([row.cells for row in table.rows if row.line not in table.excluded], columns=table.header)
        return frame.astype({SPAN_START: float, SPAN_END: float})
