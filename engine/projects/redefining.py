"""Adds, renames and merges labels and tiers, and their classes, together with all that people have said in them."""

from collections.abc import Sequence
from dataclasses import replace

from tussis.engine.base.errors import TussisError
from tussis.engine.projects.edits import check_unlocked
from tussis.engine.projects.protocol import stored_protocol
from tussis.engine.projects.schemes import NO_TAGS, RESERVED_NAMES, Choice, Kind, Scheme
from tussis.engine.projects.store import ProjectStore
from tussis.engine.projects.verdicts import Verdicts
from tussis.engine.tables.labels import UNSURE
from tussis.engine.tables.table import fold
from tussis.engine.words.language import tr


def define(project: ProjectStore, name: str, kind: Kind, classes: Sequence[str], *, of_regions: bool = False) -> Scheme:
    """One that exists gains the classes that it lacks."""
    with project.transaction():
        name = _checked_name(project, name, of_regions)
        scheme = _held(project, of_regions).get(name, Scheme(name, kind, of_regions=of_regions))
        check_kind(scheme, kind)
        if classes and kind in ("yes-no", "number"):
            raise TussisError(f"A label of the kind {kind} has no classes.")
        project.put_scheme(scheme := scheme.extended(classes))
    return scheme


def check_kind(scheme: Scheme, kind: Kind) -> None:
    if scheme.kind != kind:
        raise TussisError(
            tr("The project has a label “{name}” of another kind. Choose another name.", name=scheme.name)
        )


def set_choices(project: ProjectStore, scheme: Scheme, rows: Sequence[tuple[str, Choice]]) -> None:
    """Each row is a class's name so far, or "" for a new one, and what it becomes. Two with one name are merged."""
    merged: dict[str, Choice] = {}
    own = {fold(word): scheme.nothing for word in (scheme.nothing, tr(scheme.nothing))} if scheme.nothing else {}
    rows = [
        (old, each._replace(name=own[fold(each.name)], key="") if fold(each.name) in own else each)
        for old, each in rows
    ]
    for old, choice in rows:
        first = merged.get(fold(choice.name), choice._replace(earlier=()))
        earlier = dict.fromkeys(each for each in (*first.earlier, *choice.earlier, old) if each not in ("", first.name))
        merged[fold(choice.name)] = first._replace(earlier=tuple(earlier))
    new_names = {old: merged[fold(choice.name)].name for old, choice in rows}
    changed = replace(scheme, choices=tuple(merged.values()))
    removed = {each.name for each in scheme.choices} - new_names.keys()
    with project.transaction():
        used = project.tier_values(scheme.name) if scheme.of_regions else project.task_values(scheme.name)
        replacements = {}
        for value in (value for value in used if value not in ("", UNSURE, NO_TAGS)):
            parts = list(map(scheme.spelt, scheme.parts(value)))
            for name in removed.intersection(parts):
                raise TussisError(tr("“{name}” is in use. To merge it, give it the name of another.", name=name))
            if (renamed := [new_names.get(part, part) for part in parts]) != parts:
                replacements[value] = changed.joined(renamed)
        if replacements:
            check_unlocked(scheme)
            (project.replace_tier_values if scheme.of_regions else project.replace_task_values)(
                scheme.name, replacements
            )
        project.put_scheme(changed)


def change_choice(project: ProjectStore, scheme: Scheme, name: str, /, **changes: str) -> None:
    """Gives one class another name, key or colour."""
    old = scheme.spelt(name)
    if old not in (each.name for each in scheme.choices):
        raise TussisError(f"“{name}” is not one of: {', '.join(each.name for each in scheme.choices)}.")
    rows = [(each.name, each._replace(**changes) if each.name == old else each) for each in scheme.choices]  # type: ignore[arg-type]
    # In a merge, the other class keeps its key and colour.
    taken = [fold(each.name) for _, each in rows].count(fold(changes.get("name", ""))) > 1
    set_choices(project, scheme, sorted(rows, key=lambda row: taken and row[0] == old))


def rename(project: ProjectStore, scheme: Scheme, name: str) -> str:
    """If another has that name, the two are merged. Returns the name as it is stored."""
    with project.transaction():
        name, held = _checked_name(project, name, scheme.of_regions), _held(project, scheme.of_regions)
        if scheme.name not in held:
            raise TussisError(tr("“{name}” has been renamed or removed meanwhile.", name=scheme.name))
        if name == scheme.name:
            return name
        if target := held.get(name):
            _prepare_merge(project, held[scheme.name], target)
        else:
            # A tier may exist only through its regions.
            project.put_scheme(held[scheme.name])
        (project.rename_tier if scheme.of_regions else project.rename_task)(scheme.name, name)
        renamed = _held(project, scheme.of_regions)[name]
        earlier = {*renamed.earlier, *scheme.earlier, scheme.name} - {name}
        project.put_scheme(replace(renamed, earlier=tuple(sorted(earlier))))
    return name


def _prepare_merge(project: ProjectStore, scheme: Scheme, target: Scheme) -> None:
    check_kind(target, scheme.kind)
    check_unlocked(scheme)
    check_unlocked(target)
    project.put_scheme(target := target.extended(each.name for each in scheme.classes))
    if scheme.of_regions:
        return
    project.replace_task_values(scheme.name, {value: target.read(value) for value in project.task_values(scheme.name)})
    one, other = (_said(Verdicts.read(project, each)) for each in (scheme, target))
    if clashes := sum(not target.same(value, other.get(place, value)) for place, value in one.items()):
        raise TussisError(
            tr(
                "“{one}” and “{other}” cannot be merged: {count:,} values of the same annotator would be lost.",
                one=scheme.name,
                other=target.name,
                count=clashes,
            )
        )


def _said(verdicts: Verdicts) -> dict[tuple[str, int], str]:
    opinions = {(name, each): value for name, labels in verdicts.by_annotator.items() for each, value in labels.items()}
    return opinions | {("", each): decision.value for each, decision in verdicts.decisions.items()}


def _held(project: ProjectStore, of_regions: bool) -> dict[str, Scheme]:
    return project.tiers() if of_regions else project.tasks()


def _checked_name(project: ProjectStore, name: str, of_regions: bool) -> str:
    if of_regions:
        return name.strip()
    # A label would hide a column of its name.
    asked = [fold(each.name) for each in protocol.form] if (protocol := stored_protocol(project)) else []
    if fold(name) not in project.tasks() and (fold(name) in (*RESERVED_NAMES, *asked) or project.cells(fold(name))):
        raise TussisError(tr("A label cannot be called “{name}”, because a column is.", name=name))
    return fold(name)
