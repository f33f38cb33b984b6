"""The trainings that a project keeps. What it holds of a person is in rows of their own, for a withdrawal to remove."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.store.recordings import Recordings, among
from tussis.engine.words.language import tr


class Run(NamedTuple):
    number: int
    name: str
    task: str
    """The label, as it is called now."""
    identity: str
    withdrawn: bool
    """It used someone who has withdrawn since."""
    record: str

    @property
    def title(self) -> str:
        return tr("{name} (run {number})", name=self.name, number=self.number)


class RunRow(NamedTuple):
    recording: int
    person: str
    digest: str | None
    """Of its file. Empty if that could not be read, and None if the run had no use for it."""
    facts: str


class RunScore(NamedTuple):
    recording: int
    start: float
    stop: float
    label: str
    scores: bytes


class Erased(NamedTuple):
    run: Run
    recordings: set[int]
    used: bool
    """Otherwise the run had left them all out."""


class Runs(Recordings):
    def runs(self) -> list[Run]:
        """The latest first."""
        return list(map(Run._make, self._rows("SELECT * FROM runs ORDER BY id DESC")))

    def run_called(self, wanted: int | str, *, alone: bool = False) -> Run:
        """By its number, or the latest of that name. With `alone`, a name that several have is refused."""
        runs = self.runs()
        found = [r for r in runs if str(r.number) == str(wanted)] or [r for r in runs if r.name == wanted]
        if not found:
            raise self._no_run(wanted)
        return self.only_run(found) if alone else found[0]

    def only_run(self, found: Sequence[Run]) -> Run:
        if len(found) > 1:
            names = ", ".join(run.title for run in found)
            raise TussisError(tr("{path}: several runs fit: {names}. Give one's number.", path=self.path, names=names))
        return found[0]

    def run_with_model(self, model: bytes) -> int | None:
        return self._one("SELECT max(run) FROM run_files WHERE model = ?", model)

    def add_run(self, run: Run, model: bytes, report: bytes, rows: Sequence[RunRow], scores: Sequence[RunScore]) -> Run:
        """It gets its number here. Call `erase_strays` in the same transaction."""
        with self.transaction():
            number = self._one("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id", *run[1:])
            self._rows("INSERT INTO run_files VALUES (?, ?, ?)", number, model, report)
            self._many("INSERT INTO run_rows VALUES (?, ?, ?, ?, ?, ?)", ((number, n, *e) for n, e in enumerate(rows)))
            self._many(
                "INSERT INTO run_scores VALUES (?, ?, ?, ?, ?, ?, ?)", ((number, n, *e) for n, e in enumerate(scores))
            )
            return self.run_called(number)

    def run_model(self, run: Run) -> bytes:
        for (model,) in self._rows("SELECT model FROM run_files WHERE run = ?", run.number):
            return model
        raise self._no_run(run.number)

    def run_report(self, run: Run) -> bytes | None:
        """None once a withdrawal has removed it."""
        return self._one("SELECT max(report) FROM run_files WHERE run = ?", run.number)

    def cut_report(self, run: Run, rest: bytes | None) -> None:
        with self.transaction():
            self._rows("UPDATE run_files SET report = ? WHERE run = ?", rest, run.number)
            marked = "json_set(record, '$.report_cut', json('true'))"
            self._rows(f"UPDATE runs SET record = {marked} WHERE id = ? AND json_valid(record)", run.number)

    def run_rows(self, run: Run) -> list[RunRow]:
        query = "SELECT recording, person, digest, facts FROM run_rows WHERE run = ? ORDER BY position"
        return list(map(RunRow._make, self._rows(query, run.number)))

    def run_scores(self, run: Run) -> list[RunScore]:
        query = "SELECT recording, start, stop, label, scores FROM run_scores WHERE run = ? ORDER BY position"
        return list(map(RunScore._make, self._rows(query, run.number)))

    def only_held_out(self) -> set[str]:
        """The models whose fair suggestions are no more than what their run holds."""
        query = """
            SELECT name FROM models JOIN runs USING (name, identity) WHERE NOT EXISTS (
                SELECT 1 FROM suggestions WHERE model = name AND NOT seen
                AND recording NOT IN (SELECT recording FROM run_scores WHERE run = runs.id)
            )
        """
        return {name for (name,) in self._rows(query)}

    def delete_run(self, run: Run) -> None:
        """With its model's suggestions, unless another run has the same model."""
        with self.transaction():
            self._rows("DELETE FROM runs WHERE id = ?", run.number)
            for table in ("run_files", "run_rows", "run_scores"):
                self._rows(f"DELETE FROM {table} WHERE run = ?", run.number)
            same = "name = ?1 AND identity = ?2"
            query = f"DELETE FROM models WHERE {same} AND NOT EXISTS (SELECT 1 FROM runs WHERE {same}) RETURNING name"
            if self._rows(query, run.name, run.identity):
                self._rows("DELETE FROM suggestions WHERE model = ?", run.name)

    def erase_from_runs(self, person: str, recordings: Collection[int]) -> list[Erased]:
        """Also the rows that were theirs at the time."""
        return self._erase_rows(f"({among(recordings)} OR person = ?)", person)

    def erase_strays(self, run: Run) -> list[Erased]:
        """Its rows of recordings that the project no longer has."""
        return self._erase_rows("run = ? AND recording NOT IN (SELECT id FROM recordings)", run.number)

    def _erase_rows(self, which: str, value: object) -> list[Erased]:
        """The report of a run that used them goes too, since it may plot each one. Others are for `cut_reports`."""
        with self.transaction():
            gone = self._rows(f"DELETE FROM run_rows WHERE {which} RETURNING run, recording, digest", value)
            used = {run for run, _, digest in gone if digest}
            theirs: dict[int, set[int]] = {}
            for run, recording, _ in gone:
                theirs.setdefault(run, set()).add(recording)
            for run, recordings in theirs.items():
                self._rows(f"DELETE FROM run_scores WHERE run = ? AND {among(recordings)}", run)
            self._rows(f"UPDATE run_files SET report = NULL WHERE {among(used, 'run')}")
            self._rows(f"UPDATE runs SET withdrawn = TRUE WHERE {among(used, 'id')}")
            touched = (run for run in reversed(self.runs()) if run.number in theirs)
            return [Erased(run, theirs[run.number], run.number in used) for run in touched]

    def _no_run(self, wanted: int | str) -> TussisError:
        return TussisError(tr("{path}: has no run “{name}”.", path=self.path, name=str(wanted)))
