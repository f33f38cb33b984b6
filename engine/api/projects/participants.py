"""The methods of a `Project` for its table and its participants."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy import asarray
from numpy.typing import NDArray

from tussis.engine.api.calls import File, Rate, Unchecked, public
from tussis.engine.api.projects.file import ProjectFile, annotator_name, numbers
from tussis.engine.api.tables import Word, Words
from tussis.engine.jobs.job import Job
from tussis.engine.projects import edits, protocol
from tussis.engine.projects.new_clips import add_clip
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.withdrawal import Withdrawal, withdraw


class Participants(ProjectFile):
    @public
    def set_cell(self, recording: Words, column: str, value: Unchecked[Word]) -> None:
        """Correct a column of one recording or several. A column that the project lacks is added."""
        with ProjectStore(self.path) as store:
            edits.set_cells(store, numbers(store, recording), column, "" if value is None else str(value))

    def set_note(self, recording: Words, text: str) -> None:
        """It takes the place of the recording's note."""
        self.set_cell(recording, "note", text)

    @public
    def exclude(self, recording: Words, reason: str, *, person: bool = False) -> None:
        """Leave recordings out of training, agreement and the export. With `person`, all of their speakers'."""
        with ProjectStore(self.path) as store:
            edits.exclude(store, numbers(store, recording), reason, whole_people=person)

    @public
    def include(self, recording: Words) -> None:
        """End the exclusion of recordings, and of their speakers."""
        with ProjectStore(self.path) as store:
            edits.include(store, numbers(store, recording))

    @public
    def set_protocol(self, source: Unchecked[File | Mapping[str, Any]]) -> None:
        """From a TOML file, or a dictionary with its keys. New recordings then need a consent."""
        read = protocol.protocol_from(source if isinstance(source, Mapping) else Path(source).expanduser())
        with ProjectStore.create(self.path, exist_ok=True) as store:
            protocol.store_protocol(store, read)

    @public
    def consent(self, speaker: str, answers: dict[str, Any] | None = None, *, annotator: str | None = None) -> None:
        """Log that a participant has agreed to the protocol's text, with their answers to its form."""
        given = {name: "" if answer is None else str(answer) for name, answer in (answers or {}).items()}
        with ProjectStore.create(self.path, exist_ok=True) as store:
            agreed = protocol.stored_protocol(store) or protocol.usual_protocol()
            protocol.enrol(store, agreed, speaker, given, annotator_name(annotator))

    @public
    def add_samples(
        self, samples: Unchecked[NDArray[Any]], rate: Rate, *, speaker: str = "", sound: str = "", trust: bool = False
    ) -> int:
        """Save an array as a new recording beside the project, and give its number.

        A silent one is refused. So is one in which `sound` is not heard, unless you `trust` it.
        """
        from tussis.engine.api.recordings import samples_of

        clip = samples_of(asarray(samples), rate).read()
        with ProjectStore.create(self.path, exist_ok=True) as store:
            return add_clip(store, clip, {"speaker": speaker, "sound": sound}, trust=trust).number

    @public
    def withdraw(self, speaker: str, *, job: Job | None = None) -> Withdrawal:
        """Remove for good what Tussis holds of a participant. The result lists what it cannot change."""
        with ProjectStore(self.path) as store:
            return withdraw(store, speaker, job or Job())
