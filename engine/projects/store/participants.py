"""The people of a project: who is excluded, who has consented and who has withdrawn."""

import json
import os
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.names import id_in, loose_id
from tussis.engine.projects.store.recordings import Recordings, among
from tussis.engine.storage.cache import digest
from tussis.engine.tables.table import fold, key


class Consent(NamedTuple):
    speaker: str
    given: str
    taken_by: str
    text: str
    answers: dict[str, str]
    """To the protocol's form."""


class Participants(Recordings):
    def people(self) -> dict[int, str]:
        """Each recording's speaker in the form for comparing, where it has one."""
        speakers = self.cells("speaker")
        keys = {speaker: key(speaker) for speaker in set(speakers.values())}
        return {recording: keys[speaker] for recording, speaker in speakers.items() if keys[speaker]}

    def recordings_of(self, people: Collection[str]) -> dict[int, str]:
        """Each with its person. One with no speaker yet is theirs if their id stands in its file's name."""
        if not people:
            return {}
        speakers, found = self.people(), {}
        spellings: dict[str, list[str]] = {}
        for person in {*speakers.values(), *people}:
            spellings.setdefault(loose_id(person), []).append(person)
        for number, path in self._rows("SELECT id, path FROM recordings"):
            fitting = [speakers[number]] if number in speakers else spellings.get(id_in(path, spellings), [])
            # Of P7 and P07, it is the one that the name spells.
            for person in (each for each in fitting if each in people and (len(fitting) == 1 or each in fold(path))):
                found[number] = person
        return found

    def excluded_people(self) -> dict[str, str]:
        return dict(self._rows("SELECT person, reason FROM excluded_people"))

    def exclusions(self) -> dict[int, str]:
        """The reason for each recording that is excluded, or whose speaker is."""
        reasons = self.excluded_people()
        found = {recording: reasons[person] for recording, person in self.recordings_of(reasons).items()}
        return found | dict(self._rows("SELECT recording, reason FROM exclusions"))

    def exclude(self, recordings: Iterable[int], people: Iterable[str], reason: str) -> None:
        """Without a reason, they are included again."""
        with self.transaction():
            for table, column, names in (
                ("exclusions", "recording", recordings),
                ("excluded_people", "person", people),
            ):
                if reason:
                    self._many(f"REPLACE INTO {table} VALUES (?, ?)", ((name, reason) for name in names))
                else:
                    self._many(f"DELETE FROM {table} WHERE {column} = ?", ((name,) for name in names))

    def protocol(self) -> str:
        return self._one("SELECT coalesce(max(content), '') FROM protocol")

    def set_protocol(self, content: str) -> None:
        self._rows("REPLACE INTO protocol VALUES (1, ?)", content)

    def consents(self) -> list[Consent]:
        rows = self._rows("SELECT speaker, given, taken_by, text, answers FROM consents ORDER BY id")
        return [Consent._make((*rest, json.loads(answers))) for *rest, answers in rows]

    def add_consent(self, consent: Consent) -> None:
        """It also ends an earlier withdrawal of that id, though not of its files."""
        with self.transaction():
            self._rows("INSERT INTO consents VALUES (NULL, ?, ?, ?, ?, ?)", *consent[:-1], json.dumps(consent.answers))
            self._rows("DELETE FROM withdrawals WHERE mark = ?", digest(loose_id(consent.speaker)))

    def withdrawal_test(self) -> Callable[[str], bool] | None:
        """For a loose id or a content key. None if nobody has withdrawn."""
        marks = {mark for (mark,) in self._rows("SELECT mark FROM withdrawals")}
        return (lambda name: digest(name) in marks) if marks else None

    def withdrawn(self, names: Iterable[str]) -> set[str]:
        return set(filter(test, names)) if (test := self.withdrawal_test()) else set()

    def erase(self, person: str, recordings: Collection[int], contents: Iterable[str]) -> None:
        query = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = 'recording'"
        with self.transaction():
            for (table,) in self._rows(query):
                self._rows(f"DELETE FROM {table} WHERE {among(recordings)}")
            self._rows(f"DELETE FROM recordings WHERE {among(recordings, 'id')}")
            self._rows("DELETE FROM folders WHERE id NOT IN (SELECT folder FROM recordings)")
            self._rows("DELETE FROM excluded_people WHERE person = ?", person)
            spellings = {each.speaker for each in self.consents() if key(each.speaker) == person}
            self._many("DELETE FROM consents WHERE speaker = ?", ((each,) for each in spellings))
            self._many(
                "REPLACE INTO withdrawals VALUES (?)", ((digest(each),) for each in (loose_id(person), *contents))
            )

    def copies(self) -> list[Path]:
        return [Path(os.fsdecode(path)) for (path,) in self._rows("SELECT path FROM copies")]

    def note_copies(self, paths: Iterable[Path]) -> None:
        # A project on a read-only disk can still be exported.
        with suppress(TussisError):
            self._many("INSERT OR IGNORE INTO copies VALUES (?)", ((os.fsencode(each.absolute()),) for each in paths))
