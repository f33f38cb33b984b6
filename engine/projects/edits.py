"""The changes that people make to a project's labels and to its table."""

from collections.abc import Collection
from dataclasses import replace

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.adjudication import lane_of
from tussis.engine.projects.pairing import partners
from tussis.engine.projects.schemes import DISPUTED, FIXED_COLUMNS, Scheme
from tussis.engine.projects.store import IMPORTED, ProjectStore, Region
from tussis.engine.projects.verdicts import Verdicts
from tussis.engine.tables.table import fold
from tussis.engine.words.language import in_english, tr


def give_label(
    project: ProjectStore, task: str, recordings: Collection[int], text: str, annotator: str, *, settle: bool = False
) -> None:
    """With `settle`, it is an adjudicator's decision, and stands whatever anyone has said."""
    with project.transaction():
        scheme = project.task_named(task)
        if annotator == IMPORTED:
            raise TussisError(f"Nobody can label as “{IMPORTED}”.")
        project.check_held(*recordings)
        values = dict.fromkeys(recordings, scheme.read(text))
        if settle:
            check_unlocked(scheme)
            project.set_decisions(scheme.name, annotator, values)
        else:
            project.set_labels(scheme.name, annotator, values)


def toggle_tag(
    project: ProjectStore,
    task: str,
    recordings: Collection[int],
    tag: str,
    annotator: str,
    *,
    settle: bool = False,
    blind: bool = False,
) -> None:
    """On for all, or off if all have it. Each keeps its other tags."""
    with project.transaction():
        verdicts = Verdicts.read(project, scheme := project.task_named(task), recordings)
        alike: dict[str, list[int]] = {}
        for recording in recordings:
            alike.setdefault(verdicts.starting_point(recording, annotator, settle=settle, blind=blind), []).append(
                recording
            )
        on = any(tag not in scheme.parts(value) for value in alike)
        for value, numbers in alike.items():
            give_label(project, task, numbers, scheme.tagged(value, tag, on=on), annotator, settle=settle)


def settle_by_majority(project: ProjectStore, task: str, adjudicator: str) -> str:
    with project.transaction():
        verdicts = Verdicts.read(project, project.task_named(task))
        check_unlocked(verdicts.scheme)
        votes = {each: verdicts.majority(each) for each, value in verdicts.settled.items() if value == DISPUTED}
        with in_english():
            by = tr("{name}, by majority", name=adjudicator)
        project.set_decisions(verdicts.scheme.name, by, votes)
    split = list(votes.values()).count("")
    return tr("Settled: {count:,}. Still disputed, with no majority: {split:,}.", count=len(votes) - split, split=split)


def set_lock(project: ProjectStore, task: str, *, locked: bool) -> None:
    with project.transaction():
        scheme = project.task_named(task)
        if locked and IMPORTED not in project.labels(scheme.name):
            raise TussisError(tr("“{name}” has no imported values that could be the reference.", name=scheme.name))
        project.put_scheme(replace(scheme, locked=locked))


def check_unlocked(scheme: Scheme) -> None:
    if scheme.locked:
        raise TussisError(tr("“{name}” is locked as the reference. Unlock it first.", name=scheme.name))


def rename_annotator(project: ProjectStore, old: str, new: str) -> None:
    """If the project knows the new name, the two become one."""
    with project.transaction():
        if not (new := new.strip()) or IMPORTED in (old, new) or old not in project.annotators():
            raise TussisError(tr("Choose an annotator, and give them another name."))
        for name, scheme in project.tasks().items() if new != old else ():
            one, other = (project.labels(name).get(each, {}) for each in (old, new))
            if clashes := sum(not scheme.same(value, other.get(each, value)) for each, value in one.items()):
                raise TussisError(
                    tr(
                        "They differ on “{name}” for {count:,} recordings, so one would lose labels.",
                        name=name,
                        count=clashes,
                    )
                )
        if new != old:
            _drop_doubles(project, old, new)
            _drop_doubles(project, lane_of(old), lane_of(new))
            project.rename_annotator(old, new)
            project.rename_annotator(lane_of(old), lane_of(new))


def _drop_doubles(project: ProjectStore, old: str, new: str) -> None:
    """Of an event that both have marked, the new name's region stays."""
    lanes: dict[tuple[int, str, str], dict[int, Region]] = {}
    for number, (recording, region, by) in project.regions().items():
        lanes.setdefault((recording, region.tier, by), {})[number] = region
    for (recording, tier, by), lane in lanes.items():
        if by == old:
            numbers, kept = list(lane), list(lanes.get((recording, tier, new), {}).values())
            for index in partners(list(lane.values()), kept):
                project.delete_region(numbers[index])


def set_cells(project: ProjectStore, recordings: Collection[int], column: str, text: str) -> None:
    name = fold(column)
    with project.transaction():
        if not name or name in (*FIXED_COLUMNS, *project.tasks()):
            raise TussisError(tr("“{name}” is not a column that can be edited.", name=column))
        project.check_held(*recordings)
        if name == "note":
            for entry in project.entries(recordings):
                project.set_note(entry.id, text, entry.note)
        else:
            project.correct(recordings, name, text.strip())


def exclude(project: ProjectStore, recordings: Collection[int], reason: str, *, whole_people: bool = False) -> None:
    """An excluded person's later recordings are excluded too."""
    if not reason.strip():
        raise TussisError(tr("Give a reason."))
    project.check_held(*recordings)
    people = project.people() if whole_people else {}
    alone = [each for each in recordings if each not in people]
    project.exclude(alone, {people[each] for each in recordings if each in people}, reason.strip())


def include(project: ProjectStore, recordings: Collection[int]) -> None:
    """It also ends the exclusion of their speakers."""
    people = project.recordings_of(project.excluded_people())
    project.exclude(recordings, {people[each] for each in recordings if each in people}, "")
