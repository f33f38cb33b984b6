"""The methods of a `Project` for its labels."""

from tussis.engine.api.calls import Unchecked, public
from tussis.engine.api.projects.file import ProjectFile, annotator_name, numbers
from tussis.engine.api.tables import Word, Words, words
from tussis.engine.base.errors import TussisError
from tussis.engine.projects import edits, redefining
from tussis.engine.projects.agreement import Agreement, label_agreement
from tussis.engine.projects.schemes import Scheme, kind_named
from tussis.engine.projects.store import ProjectStore
from tussis.engine.tables.labels import NEGATIVE, POSITIVE
from tussis.engine.tables.table import fold


class Labelling(ProjectFile):
    @public
    def define(self, name: str, kind: str, classes: Words = None, *, regions: bool = False) -> None:
        """Add a label, or classes to one. `kind` is yes-no, classes, tags or number. With `regions`, it is a tier."""
        with ProjectStore.create(self.path, exist_ok=True) as store:
            redefining.define(store, name, kind_named(kind), words(classes), of_regions=regions)

    @public
    def rename(self, old: str, new: str, *, regions: bool = False) -> None:
        """Rename a label or a tier. If one has the new name already, the two are merged."""
        with ProjectStore(self.path) as store:
            redefining.rename(store, _scheme(store, old, regions), new)

    @public
    def change_class(
        self,
        old: str,
        *,
        name: str | None = None,
        key: str | None = None,
        colour: str | None = None,
        label: str | None = None,
        regions: bool = False,
    ) -> None:
        """Give a class or a tag another name, key or colour. Given the name of another, it is merged into that."""
        given = {"name": name and name.strip(), "key": key and key.upper(), "colour": colour}
        with ProjectStore(self.path) as store, store.transaction():
            changes = {field: value for field, value in given.items() if value is not None}
            redefining.change_choice(store, _scheme(store, label, regions), old, **changes)

    @public
    def rename_annotator(self, old: str, new: str) -> None:
        """Move all of an annotator's labels and regions to another name, which may be in use."""
        with ProjectStore(self.path) as store:
            edits.rename_annotator(store, old, new)

    @public
    def lock(self, label: str | None = None, *, locked: bool = True) -> None:
        """Make the imported values the reference, which nobody's label overrules."""
        with ProjectStore(self.path) as store:
            edits.set_lock(store, store.task_named(label).name, locked=locked)

    @public
    def set_label(
        self,
        recording: Words,
        value: Unchecked[Word | Words],
        *,
        label: str | None = None,
        annotator: str | None = None,
    ) -> None:
        """Label one recording or several. `value` is a class, tags, a number, True, False, unsure or none.

        A `label` that the project lacks is added, as yes or no.
        """
        with ProjectStore(self.path) as store, store.transaction():
            if label and fold(label) not in store.tasks():
                redefining.define(store, label, "yes-no", [])
            scheme = store.task_named(label)
            edits.give_label(
                store, scheme.name, numbers(store, recording), _text(scheme, value), annotator_name(annotator)
            )

    @public
    def settle(
        self,
        recording: Words,
        value: Unchecked[Word | Words],
        *,
        label: str | None = None,
        annotator: str | None = None,
    ) -> None:
        """Decide as the adjudicator, whatever anyone has said. The value none takes a decision back."""
        with ProjectStore(self.path) as store:
            scheme, by = store.task_named(label), annotator_name(annotator)
            edits.give_label(store, scheme.name, numbers(store, recording), _text(scheme, value), by, settle=True)

    @public
    def settle_by_majority(self, *, label: str | None = None, annotator: str | None = None) -> str:
        """Decide each dispute as over half of those who were sure did, or by the median of numbers."""
        with ProjectStore(self.path) as store:
            return edits.settle_by_majority(store, store.task_named(label).name, annotator_name(annotator))

    @public
    def agreement(
        self, first: str | None = None, second: str | None = None, *more: Unchecked[str], label: str | None = None
    ) -> Agreement:
        """Krippendorff's alpha for these annotators, or for all, with the recordings that they disagree on."""
        with ProjectStore(self.path) as store:
            return label_agreement(store, label, [name for name in (first, second, *more) if name])


def _scheme(store: ProjectStore, name: str | None, regions: bool) -> Scheme:
    if not regions:
        return store.task_named(name)
    if (tier := store.tiers().get(name or "")) is None:
        raise TussisError(f"{store.path}: has no tier “{name}”.")
    return tier


def _text(scheme: Scheme, value: Word | Words) -> str:
    try:
        given = words(value)
    except ValueError as error:
        raise TussisError(f"value={value!r:.60}: {error}.") from None
    text = "; ".join(given)
    if scheme.kind == "yes-no":
        return {"True": POSITIVE, "1": POSITIVE, "False": NEGATIVE, "0": NEGATIVE}.get(text) or text * (
            fold(text) != "none"
        )
    is_a_class = any(fold(each.name) == "none" for each in scheme.choices)
    return "" if fold(text) == "none" and not is_a_class else text
