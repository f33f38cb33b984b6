"""What models and the cough detector say of a project's recordings."""

from collections.abc import Iterable
from typing import NamedTuple

from tussis.engine.projects.store.recordings import Recordings


class Score(NamedTuple):
    value: float
    seen: bool
    """The model was trained on this recording, so the score flatters it."""


class Counts(NamedTuple):
    seconds: float
    coughs: int
    bouts: int


class Scores(Recordings):
    def scored_models(self, task: str) -> list[str]:
        """The latest first."""
        return [name for (name,) in self._rows("SELECT name FROM models WHERE task = ? ORDER BY rowid DESC", task)]

    def scored_identity(self, model: str) -> str | None:
        """That of the model whose scores are kept under this name."""
        return self._one("SELECT max(identity) FROM models WHERE name = ?", model)

    def latest_model(self, task: str) -> str:
        return next(iter(self.scored_models(task)), "")

    def scores(self, model: str) -> dict[int, Score]:
        rows = self._rows("SELECT recording, value, seen FROM suggestions WHERE model = ?", model)
        return {recording: Score(value, bool(seen)) for recording, value, seen in rows}

    def set_scores(self, model: str, identity: str, task: str, scores: Iterable[tuple[int, Score]]) -> None:
        """A held-out score is kept over the same model's later score of a recording that it was trained on."""
        with self.transaction():
            # Its label may have been renamed since.
            if known := self._rows("SELECT task FROM models WHERE name = ? AND identity = ?", model, identity):
                task = known[0][0]
            else:
                self._rows("DELETE FROM suggestions WHERE model = ?", model)
            self._rows("REPLACE INTO models VALUES (?, ?, ?)", model, identity, task)
            held = {number for (number,) in self._rows("SELECT id FROM recordings")}
            self._many(
                "INSERT INTO suggestions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET value = excluded.value, seen = excluded.seen WHERE seen OR NOT excluded.seen",
                ((model, recording, *score) for recording, score in scores if recording in held),
            )

    def counts(self) -> dict[int, Counts]:
        return {recording: Counts(*rest) for recording, *rest in self._rows("SELECT * FROM counts")}

    def set_counts(self, recording: int, counts: Counts | None, coughs: Iterable[tuple[float, float]] = ()) -> None:
        """The coughs become proposals. Nothing is stored of a recording that was withdrawn meanwhile."""
        with self.transaction():
            for table in ("counts", "proposals"):
                self._rows(f"DELETE FROM {table} WHERE recording = ?", recording)
            if counts and self.holds(recording):
                self._rows("INSERT INTO counts VALUES (?, ?, ?, ?)", recording, *counts)
                self._many("REPLACE INTO proposals VALUES (?, ?, ?)", ((recording, *each) for each in coughs))
