"""The station's records. What is deleted is overwritten in the file."""

import re
import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.storage.database import Database
from tussis.engine.words.language import tr, translatable

OUTCOMES = ASSESSED, NOT_ASSESSED, ABANDONED, DECLINED, DANGER_SIGN = (
    translatable("assessed"),
    translatable("could not assess"),
    translatable("abandoned"),
    translatable("declined"),
    translatable("danger sign"),
)
# No vowels, so that no word or date is spelt, and nothing that looks like another character.
_ALPHABET = "34679CDFGHJKMNPRTVWX"
_TO_VERSION_2 = (
    "ALTER TABLE visits ADD COLUMN step TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE visits ADD COLUMN symptoms TEXT",
    "ALTER TABLE visits ADD COLUMN cough_days INTEGER",
    "ALTER TABLE visits ADD COLUMN skipped TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE visits ADD COLUMN unusable TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE scores ADD COLUMN likelihood REAL",
    "ALTER TABLE scores ADD COLUMN prevalence REAL",
    "CREATE TABLE station AS SELECT 'S' || hex(randomblob(4)) AS id",
    "PRAGMA user_version = 2",
)


class VisitScore(NamedTuple):
    checksum: str
    model: str
    condition: str
    score: float
    band: str
    likelihood: float | None = None
    prevalence: float | None = None
    """These three are what the visitor was shown, which may rest on the answers and the cough together."""


@dataclass(frozen=True)
class Visit:
    code: str
    outcome: str
    scores: Sequence[VisitScore]
    day: date = field(default_factory=date.today)
    recordings: Mapping[str, Clip] = field(default_factory=dict)
    """By sound, and only with consent."""
    keep_days: int = 0
    step: str = ""
    """Where it ended early, or the first recording that is missing from one that could not be assessed."""
    symptoms: Sequence[str] | None = None
    cough_days: int | None = None
    skipped: Sequence[str] = ()
    unusable: Sequence[str] = ()
    """Both hold sounds that have no result."""
    laboratory: Mapping[str, bool] = field(default_factory=dict)
    station: str = ""
    station_id: str = ""


def joined(words: Sequence[str]) -> str:
    return " + ".join(words)


def split(text: str) -> list[str]:
    return list(filter(None, re.split(r"\s\+\s", text)))


def plain_code(text: str) -> str:
    """A code as it is stored, however it was typed."""
    letters = re.sub(r"[\W_]", "", text).upper()
    return f"{letters[:3]}-{letters[3:]}"


def visits_path() -> Path:
    return kiosk_folder() / "visits.sqlite"


class Visits(Database):
    kind = "visits"
    application_id = int.from_bytes(b"Tusv")
    version = 2

    @classmethod
    def open(cls) -> Self:
        return cls.create(visits_path(), exist_ok=True)

    def station_id(self) -> str:
        """It tells this station's visits from others' in a merged report, whatever the station is called."""
        return self._one("SELECT id FROM station")

    def new_code(self) -> str:
        while self.has(code := plain_code("".join(secrets.choice(_ALPHABET) for _ in range(6)))):
            pass
        return code

    def has(self, code: str) -> bool:
        return bool(self._rows("SELECT 1 FROM visits WHERE code = ?", plain_code(code)))

    def add(self, visit: Visit) -> None:
        until = (visit.day + timedelta(visit.keep_days)).isoformat()
        with self.transaction():
            self._rows(
                "INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(visit.code, visit.day.isoformat(), visit.outcome, visit.step),
                *(None if visit.symptoms is None else joined(visit.symptoms), visit.cough_days),
                *(joined(visit.skipped), joined(visit.unusable)),
            )
            for score in visit.scores:
                self._rows("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", visit.code, *score)
            for sound, clip in visit.recordings.items():
                samples = clip.samples.astype("<f4").tobytes()
                self._rows(
                    "INSERT INTO recordings VALUES (?, ?, ?, ?, ?)", visit.code, sound, until, clip.rate, samples
                )

    def delete(self, code: str) -> None:
        self._rows("DELETE FROM visits WHERE code = ?", self._known(code))
        # Deleted cells are zeroed, but copies that an earlier page split left behind are not.
        self._rows("VACUUM")

    def enforce_retention(self, keep_days: int, today: date) -> None:
        """A recording goes when the period that its visitor agreed to has passed, or the site's current one."""
        oldest = (today - timedelta(keep_days)).isoformat()
        expired = "kept_until <= ? OR code IN (SELECT code FROM visits WHERE day <= ?)"
        if self._rows(f"DELETE FROM recordings WHERE {expired} RETURNING 1", today.isoformat(), oldest):
            self._rows("VACUUM")

    def set_result(self, code: str, condition: str, positive: bool | None) -> None:
        """None takes a result back."""
        with self.transaction():
            self._rows("DELETE FROM laboratory WHERE code = ? AND condition = ?", self._known(code), condition)
            if positive is not None:
                self._rows("INSERT INTO laboratory VALUES (?, ?, ?)", plain_code(code), condition, positive)

    def all(self) -> list[Visit]:
        """By day, and without their recordings."""
        scores, results = defaultdict(list), defaultdict[str, dict[str, bool]](dict)
        for code, *score in self._rows("SELECT * FROM scores"):
            scores[code].append(VisitScore(*score))
        for (code, condition), positive in self.results().items():
            results[code][condition] = positive
        return [
            Visit(
                code,
                outcome,
                scores[code],
                date.fromisoformat(day),
                step=step,
                symptoms=None if symptoms is None else split(symptoms),
                cough_days=cough_days,
                skipped=split(skipped),
                unusable=split(unusable),
                laboratory=results[code],
            )
            for code, day, outcome, step, symptoms, cough_days, skipped, unusable in self._rows(
                "SELECT * FROM visits ORDER BY day, code"
            )
        ]

    def conditions(self) -> list[str]:
        return list(
            dict.fromkeys(["covid", *(name for (name,) in self._rows("SELECT DISTINCT condition FROM scores"))])
        )

    def results(self) -> dict[tuple[str, str], bool]:
        """By code and condition."""
        return {
            (code, condition): bool(positive) for code, condition, positive in self._rows("SELECT * FROM laboratory")
        }

    def kept(self) -> Sequence[tuple[str, str, str]]:
        """Each recording's code, its sound and the day on which it must go."""
        return self._rows("SELECT code, sound, kept_until FROM recordings")

    def recording(self, code: str, sound: str) -> Clip:
        for rate, samples in self._rows(
            "SELECT rate, samples FROM recordings WHERE code = ? AND sound = ?", code, sound
        ):
            return Clip(np.frombuffer(samples, "<f4"), rate)
        raise TussisError(tr("The recording of the visit {code} has just been deleted.", code=code))

    def _check(self) -> None:
        if self._one("PRAGMA user_version") == 1:
            with self.transaction():
                # Another program may have been quicker.
                for statement in _TO_VERSION_2 * (self._one("PRAGMA user_version") == 1):
                    self._rows(statement)

    def _known(self, code: str) -> str:
        if not self.has(code):
            raise TussisError(tr("There is no visit with the code “{code}”.", code=code))
        return plain_code(code)
