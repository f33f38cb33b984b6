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


class Runs(Recordings):
    def runs(self) -> list[Run]:
        """The latest first."""
        return list(map(Run._make, self._rows("SELECT * FROM runs ORDER BY id DESC")))

    def run_called(self, wanted: int | str) -> Run:
        """By its number, or the latest of that name."""
        runs = self.runs()
        for run in (*(r for r in runs if str(r.number) == str(wanted)), *(r for r in runs if r.name == wanted)):
            return run
        raise self._no_run(wanted)

    def add_run(self, run: Run, model: bytes, report: bytes, rows: Sequence[RunRow], scores: Sequence[RunScore]) -> Run:
        """It gets its number here. Nothing is stored of someone who withdrew while it was trained."""
        with self.transaction():
            number = self._one("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id", *run[1:])
            self._rows("INSERT INTO run_files VALUES (?, ?, ?)", number, model, report)
            self._many("INSERT INTO run_rows VALUES (?, ?, ?, ?, ?, ?)", ((number, n, *e) for n, e in enumerate(rows)))
            self._many(
                "INSERT INTO run_scores VALUES (?, ?, ?, ?, ?, ?, ?)", ((number, n, *e) for n, e in enumerate(scores))
            )
            self._erase_rows("run = ? AND recording NOT IN (SELECT id FROM recordings)", number)
            return self.run_called(number)

    def run_model(self, run: Run) -> bytes:
        for (model,) in self._rows("SELECT model FROM run_files WHERE run = ?", run.number):
            return model
        raise self._no_run(run.number)

    def run_report(self, run: Run) -> bytes | None:
        """None once a withdrawal has removed it."""
        return self._one("SELECT max(report) FROM run_files WHERE run = ?", run.number)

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

    def erase_from_runs(self, person: str, recordings: Collection[int]) -> list[Run]:
        """Also the rows that were theirs at the time. Returns the runs that used them."""
        used = self._erase_rows(f"({among(recordings)} OR person = ?)", person)
        return [run for run in reversed(self.runs()) if run.number in used]

    def _erase_rows(self, which: str, value: object) -> set[int]:
        """A report goes too, since it lists rows by their numbers and may plot each one."""
        with self.transaction():
            gone = self._rows(f"DELETE FROM run_rows WHERE {which} RETURNING run, recording, digest", value)
            used = {run for run, _, digest in gone if digest}
            for run in {run for run, *_ in gone}:
                theirs = among({recording for of, recording, _ in gone if of == run})
                self._rows(f"DELETE FROM run_scores WHERE run = ? AND {theirs}", run)
                self._rows("UPDATE run_files SET report = NULL WHERE run = ?", run)
            self._rows(f"UPDATE runs SET withdrawn = TRUE WHERE {among(used, 'id')}")
        return used

    def _no_run(self, wanted: int | str) -> TussisError:
        return TussisError(tr("{path}: has no run “{name}”.", path=self.path, name=str(wanted)))
