"""The station's records. What is deleted is overwritten in the file."""

import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple, Self

import numpy as np

from tussis.engine.audio.clip import Clip
from tussis.engine.base.errors import TussisError
from tussis.engine.kiosk.folder import kiosk_folder
from tussis.engine.storage.database import Database
from tussis.engine.words.language import tr

ASSESSED, NOT_ASSESSED = "assessed", "could not assess"
# No vowels, so that no word or date is spelt, and nothing that looks like another character.
_ALPHABET = "34679CDFGHJKMNPRTVWX"


class VisitScore(NamedTuple):
    checksum: str
    model: str
    condition: str
    score: float
    band: str


@dataclass(frozen=True)
class Visit:
    code: str
    outcome: str
    scores: Sequence[VisitScore]
    day: date = field(default_factory=date.today)
    recordings: Mapping[str, Clip] = field(default_factory=dict)
    """By sound, and only with consent."""
    keep_days: int = 0


def plain_code(text: str) -> str:
    """A code as it is stored, however it was typed."""
    letters = re.sub(r"[\W_]", "", text).upper()
    return f"{letters[:3]}-{letters[3:]}"


class Visits(Database):
    kind = "visits"
    application_id = int.from_bytes(b"Tusv")
    version = 1

    @classmethod
    def open(cls) -> Self:
        path = kiosk_folder() / "visits.sqlite"
        return cls(path) if path.exists() else cls.create(path)

    def new_code(self) -> str:
        while self.has(code := plain_code("".join(secrets.choice(_ALPHABET) for _ in range(6)))):
            pass
        return code

    def has(self, code: str) -> bool:
        return bool(self._rows("SELECT 1 FROM visits WHERE code = ?", plain_code(code)))

    def add(self, visit: Visit) -> None:
        until = (visit.day + timedelta(visit.keep_days)).isoformat()
        with self.transaction():
            self._rows("INSERT INTO visits VALUES (?, ?, ?)", visit.code, visit.day.isoformat(), visit.outcome)
            for score in visit.scores:
                self._rows("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)", visit.code, *score)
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

    def days(self) -> list[tuple[str, str, str]]:
        """Each visit's code, day and outcome."""
        return list(self._rows("SELECT code, day, outcome FROM visits ORDER BY day, code"))

    def daily_counts(self) -> dict[tuple[str, str], int]:
        """By day and outcome."""
        return {
            (day, outcome): n
            for day, outcome, n in self._rows("SELECT day, outcome, count() FROM visits GROUP BY 1, 2")
        }

    def scores(self) -> list[tuple[str, VisitScore]]:
        return [(code, VisitScore(*rest)) for code, *rest in self._rows("SELECT * FROM scores")]

    def conditions(self) -> list[str]:
        return list(
            dict.fromkeys(["covid", *(name for (name,) in self._rows("SELECT DISTINCT condition FROM scores"))])
        )

    def results(self) -> dict[tuple[str, str], bool]:
        """By code and condition."""
        return {
            (code, condition): bool(positive) for code, condition, positive in self._rows("SELECT * FROM laboratory")
        }

    def recordings(self) -> Iterator[tuple[str, str, str, Clip]]:
        """Each with its code, its sound and the day on which it must go."""
        for code, sound, until in self._rows("SELECT code, sound, kept_until FROM recordings"):
            for rate, samples in self._rows(
                "SELECT rate, samples FROM recordings WHERE code = ? AND sound = ?", code, sound
            ):
                yield code, sound, until, Clip(np.frombuffer(samples, "<f4"), rate)

    def _known(self, code: str) -> str:
        if not self.has(code):
            raise TussisError(tr("There is no visit with the code “{code}”.", code=code))
        return plain_code(code)
