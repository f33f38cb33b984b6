"""Removes all that Tussis holds of a participant, and lists what it cannot change."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tussis.engine.audio.excerpts import audio_of
from tussis.engine.audio.marks import sound_marks
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.measuring import RecordingFacts, short_fingerprint
from tussis.engine.jobs.job import Job
from tussis.engine.models.joined_model import listeners
from tussis.engine.models.library import installed_models
from tussis.engine.models.model_file import MODEL_SUFFIX, read_model
from tussis.engine.projects.names import loose_id
from tussis.engine.projects.runs.forgetting import cut_reports
from tussis.engine.projects.store import Entry, ProjectStore
from tussis.engine.storage.cache import empty_cache
from tussis.engine.storage.contents import content_key
from tussis.engine.storage.files import writing
from tussis.engine.tables.table import key
from tussis.engine.training.recognition import seen_recordings, seen_speakers
from tussis.engine.words.language import tr

# As `add_clip` names them. Any other file in that folder is the user's.
_OWN_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-\d{6}\.wav")
_NAMED = 10


@dataclass(frozen=True)
class Withdrawal:
    recordings: int
    deleted: list[Path]
    """The audio that Tussis had recorded."""
    files: list[Path]
    """The user's own audio, which Tussis never changes."""
    models: list[Path]
    """Those that were trained on the person."""
    copies: list[Path]
    """Exports and reports that may hold them."""
    namesakes: list[str]
    runs: list[str]
    """Those that used the person. Their rows and scores are gone from them, but the models stay."""
    cut_reports: list[str]
    """The runs that had left them out, and whose reports have lost the part that listed them."""

    def __str__(self) -> str:
        told = tr(
            "Recordings removed from the project: {count:,}. Audio files deleted: {deleted:,}. Their labels, regions, "
            "answers and consent are gone too, and the cache of features is emptied.",
            count=self.recordings,
            deleted=len(self.deleted),
        )
        lists: dict[str, Sequence[object]] = {
            tr("Your own audio files, which are for you to delete:"): self.files,
            tr("Models that were trained on this person, which are for you to train again or delete:"): self.models,
            tr("Runs that used this person, whose models are for you to train again or delete:"): self.runs,
            tr("Runs that left this person out, whose reports have lost the part that listed them:"): self.cut_reports,
            tr("Exports and reports that may hold this person:"): self.copies,
        }
        listed = ["\n".join([title, *map(str, paths)]) for title, paths in lists.items() if paths]
        return "\n\n".join(
            [
                told,
                *_namesakes_told(self.namesakes),
                *listed,
                tr("Tussis cannot see the tables that you imported, backups or other copies."),
            ]
        )


def recordings_of(project: ProjectStore, speaker: str) -> set[int]:
    """Someone who has only consented has none."""
    found = set(project.recordings_of({key(speaker)} - {""}))
    if not found and all(key(each.speaker) != key(speaker) for each in project.consents()):
        told = tr("{path}: has no participant “{speaker}”.", path=project.path, speaker=speaker)
        raise TussisError(" ".join([told, *_namesakes_told(namesakes(project, speaker))]))
    return found


def namesakes(project: ProjectStore, speaker: str) -> list[str]:
    """Ids such as P7 for P07. They may be the same person, but a removal for good must not guess."""
    others = {*project.cells("speaker").values(), *(each.speaker for each in project.consents())}
    return sorted(each for each in others if loose_id(each) == loose_id(speaker) and key(each) != key(speaker))


def _namesakes_told(names: Sequence[str]) -> list[str]:
    return [tr("It still holds ids that differ only in zeros: {names}.", names=", ".join(names))] * bool(names)


def preview(project: ProjectStore, speaker: str) -> str:
    found, speakers = project.recordings_of({key(speaker)} - {""}), project.cells("speaker")
    by_name = [entry.path for entry in project.entries(found) if entry.id not in speakers]
    named = tr("By their files' names: {count:,} ({names}).", count=len(by_name), names=", ".join(by_name[:_NAMED]))
    return " ".join([tr("Their recordings: {count:,}.", count=len(found)), *[named] * bool(by_name)])


def withdraw(project: ProjectStore, speaker: str, job: Job) -> Withdrawal:
    """It cannot be undone. Once anything is removed, it cannot be cancelled either."""
    person, numbers, entries = key(speaker), recordings_of(project, speaker), project.entries()
    files = dict(zip(entries, project.files(entries), strict=True))
    theirs = [entry for entry in entries if entry.id in numbers]
    made = sorted({*project.copies(), *project.beside("models").glob("*")})
    candidates = [*installed_models(), *(path for path in made if path.suffix == MODEL_SUFFIX)]
    models = list(_trained_on(candidates, person, _heard(project, theirs, [files[each] for each in theirs], job)))
    # One file can hold the spans of several people.
    others = [entry for entry in entries if entry.id not in numbers]
    shared_files, shared_contents = {files[each] for each in others}, {each.content for each in others}
    audio, folder = dict.fromkeys(files[each] for each in theirs), project.beside("recordings")
    own = [
        each
        for each in audio
        if each.parent.resolve() == folder.resolve() and _OWN_NAME.fullmatch(each.name) and each not in shared_files
    ]
    # A project of version 1 may never have learnt what its files hold.
    contents = {each.content or content_key(files[each]) for each in theirs if files[each] not in shared_files}
    job.check()
    # The project's change is committed last, so that after a failure the same command finds them again.
    with project.transaction():
        erased = project.erase_from_runs(person, numbers)
        cut = [run.title for run in cut_reports(project, erased)]
        project.erase(person, [each.id for each in theirs], contents - shared_contents - {""})
        empty_cache()
        for file in own:
            with writing(file):
                file.unlink(missing_ok=True)
    copies = [path for path in made if path.suffix != MODEL_SUFFIX and path.exists()]
    left = [file for file in audio if file not in own]
    runs = [each.run.title for each in erased if each.used]
    return Withdrawal(len(theirs), own, left, models, copies, namesakes(project, speaker), runs, cut)


def _heard(project: ProjectStore, entries: Sequence[Entry], files: Sequence[Path], job: Job) -> list[RecordingFacts]:
    spans = project.spans([each.id for each in entries])
    found = []
    for audio in audio_of(files, [spans[each.id] for each in entries], job):
        job.check()
        with suppress(TussisError):
            clip = audio.read()
            found.append(RecordingFacts(short_fingerprint(clip), clip.rate, marks=sound_marks(clip)))
    return found


def _trained_on(paths: Sequence[Path], person: str, recordings: Sequence[RecordingFacts]) -> Iterator[Path]:
    """One that cannot be read may have been."""
    for path in (path for path in dict.fromkeys(paths) if path.exists()):
        try:
            model = read_model(path)
        except TussisError:
            yield path
        else:
            if any(
                seen_speakers(part, [person]).any() or (recordings and seen_recordings(part, recordings, {}).any())
                for part in listeners([model])
            ):
                yield path
