"""What the columns of a table mean, and the labels and details that its rows then give."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, NamedTuple

from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.strata import date_columns
from tussis.engine.projects.counts import COUNT_COLUMNS
from tussis.engine.projects.redefining import check_kind
from tussis.engine.projects.schemes import DISPUTED, MOST_CHOICES, Kind, Scheme
from tussis.engine.projects.store import IMPORTED, ProjectStore
from tussis.engine.tables import headings
from tussis.engine.tables.labels import NEGATIVE, POSITIVE, UNSURE, label_key, label_words, usual_meanings
from tussis.engine.tables.table import Table, fold, word
from tussis.engine.tables.values import dates, holds_numbers, plain_number
from tussis.engine.words.language import tr, translatable

Role = Literal[
    "file",
    "label",
    "speaker",
    "visit",
    "date",
    "annotator",
    "split",
    "sound",
    "start",
    "end",
    "note",
    "other",
    "ignore",
]
ROLES: dict[Role, str] = {
    "file": translatable("file"),
    "label": translatable("label"),
    "speaker": translatable("speaker"),
    "visit": translatable("visit"),
    "date": translatable("date"),
    "annotator": translatable("annotator"),
    "split": translatable("split"),
    "sound": translatable("sound"),
    "start": translatable("start"),
    "end": translatable("end"),
    "note": translatable("note"),
    "other": translatable("other"),
    "ignore": translatable("ignore"),
}
_REPEATABLE = ("label", "other", "ignore")
_HEADINGS: dict[Role, str] = {
    "file": headings.FILE.pattern,
    "speaker": headings.SPEAKER.pattern,
    "split": r"split|partition",
    "sound": r"sound",
    "note": r"notes?|comments?",
    "label": r"label|class|diagnosis|covid|cold",
}
_UNDECIDED = dict.fromkeys((UNSURE, DISPUTED), UNSURE)
_TIME_OF_DAY = re.compile(r"[ T](\d\d?:\d\d.*)")


class Facts(NamedTuple):
    """What one row says. An empty label or detail takes back one that was imported before."""

    labels: dict[tuple[str, str], str]
    """By label and annotator."""
    details: dict[str, str]
    notes: list[str]


@dataclass
class Columns:
    """The user may change all but the table."""

    table: Table
    roles: dict[str, Role]
    names: dict[str, str] = field(default_factory=dict)
    """Other names for label columns. Several of one name are each an annotator's, who is called after the heading."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    annotators: dict[str, str] = field(default_factory=dict)
    """For the columns that gave an annotator's opinions before."""
    references: set[str] = field(default_factory=set)
    meanings: dict[tuple[str, str], str] = field(default_factory=dict)
    """The answers for `questions`: positive, negative, or "" for no label."""

    def columns(self, role: Role) -> list[str]:
        return [heading for heading, given in self.roles.items() if given == role]

    def kind(self, heading: str) -> Kind:
        return self.kinds.get(heading, "yes-no")

    def stored_name(self, heading: str) -> str:
        role = self.roles[heading]
        if role in ("label", "other"):
            return fold(self.names.get(heading, heading))
        return {"start": headings.SPAN_START, "end": headings.SPAN_END}.get(role, role)

    def questions(self) -> dict[tuple[str, str], int]:
        """Each value that is not plainly yes, no or a number, by column and value, with its number of rows."""
        found: dict[tuple[str, str], int] = {}
        for name in sorted(self.columns("label")):
            if self.kind(name) in ("yes-no", "number"):
                counts, usual = Counter(filter(None, label_words(self.table, name))), self._usual(name)
                found |= {(name, each): count for each, count in sorted(counts.items()) if each not in usual}
        return found

    def likely_kind(self, heading: str) -> Kind:
        words = set(label_words(self.table, heading)) - {"", *_UNDECIDED}
        if len(words) > 2 and holds_numbers(self.table, heading):
            return "number"
        if len(words) <= 2 or set(usual_meanings(words, heading).values()) == {True, False}:
            return "yes-no"
        return "tags" if any(";" in each for each in words) else "classes"

    def adopt(self, project: ProjectStore, *, previewed: bool = False) -> None:
        """A column updates the label that it is called after.

        Another sheet's "result" need not be the same result, so a heading that gave a label before does so again only
        where the user sees a preview. Elsewhere they must say so.
        """
        held, opinions = project.tasks(), project.opinion_columns()
        renamed = {name: scheme for scheme in held.values() for name in scheme.earlier}
        chosen = set(map(self.stored_name, self.columns("label")))
        for heading in self.columns("label") + self.columns("other"):
            name, is_named = self.stored_name(heading), heading in self.names
            gave = {task: by for by, task in opinions if fold(by) == fold(heading) and not self.columns("annotator")}
            gave = dict.fromkeys((task for task, each in held.items() if fold(heading) in each.headings), "") | gave
            scheme = held.get(name) or (None if is_named else renamed.get(name))
            if gave and not (scheme or is_named or previewed):
                raise TussisError(
                    f"{self.table.path}: a column “{heading}” gave the label {min(gave)} before. Say whether this one "
                    f'does, with --label "{min(gave)}={heading}", another label, or --ignore.'
                )
            if len(gave) == 1 and not (scheme or is_named):
                scheme = held[min(gave)]
            if scheme and (self.roles[heading] == "label" or scheme.name not in chosen):
                self.roles[heading], self.names[heading], self.kinds[heading] = "label", scheme.name, scheme.kind
                self.annotators[heading] = gave.get(scheme.name, "")

    def suggest_date(self) -> None:
        with suppress(TussisError):
            others = {fold(heading): heading for heading in self.columns("other")}
            for name in date_columns(self.table, [each for each in self.table.readable() if each in others])[:1]:
                if not self.columns("date") and not headings.ILLNESS.search(name) and dates(self.table, name):
                    self.roles[others[name]] = "date"

    def needed(self) -> list[Role]:
        return []

    def check(self) -> None:
        path, needed = self.table.path, self.needed()
        for role in ROLES:
            if (len(self.columns(role)) > 1 and role not in _REPEATABLE) or (role in needed and not self.columns(role)):
                names = ", ".join(self.roles)
                raise TussisError(
                    tr("{path}: choose one column as the {role}, from {names}.", path=path, role=tr(role), names=names)
                )
        others = [self.stored_name(heading) for heading, role in self.roles.items() if role not in ("ignore", "label")]
        taken = Counter(
            [*others, *(name for name, _ in {(self.stored_name(h), self.kind(h)) for h in self.columns("label")})]
        )
        own = map(self.stored_name, self.columns("label") + self.columns("other"))
        taken.update(name for name in own if name in ("note", "file"))
        for name in (name for name, count in taken.items() if count > 1 or not name):
            raise TussisError(
                tr("{path}: two columns would be called “{name}”, or one has no name.", path=path, name=name)
            )
        for heading in self.columns("label"):
            self._check_label(heading)
        for column, unclear in (key for key in self.questions() if key not in self.meanings):
            cause = (
                tr(
                    "“{word}” under “{column}” is not a plain number. Correct it, or on the command line name it with "
                    "--unlabelled.",
                    word=unclear,
                    column=column,
                )
                if self.kind(column) == "number"
                else tr(
                    "say whether “{word}” under “{column}” is positive, negative or neither. On the command line, use"
                    " --positive, --negative or --unlabelled, or --kind for classes or numbers.",
                    word=unclear,
                    column=column,
                )
            )
            raise self.table.mistake(label_words(self.table, column).index(unclear), cause)
        for heading in self.columns("date"):
            dates(self.table, heading)

    def read(self, held: Mapping[str, Scheme]) -> tuple[list[Scheme], list[Facts]]:
        """The labels as they are to be, given those that the project has, and each row's facts."""
        table, schemes, labels = self.table, dict[str, Scheme](), dict[str, list[str]]()
        for heading in self.columns("label"):
            name = self.stored_name(heading)
            scheme = schemes.get(name) or held.get(name, Scheme(name, self.kind(heading)))
            check_kind(scheme, self.kind(heading))
            schemes[name] = scheme = self._extended(scheme, heading)
            labels[heading] = self._values(scheme, heading)
        kept = [name for name, role in self.roles.items() if role in ("speaker", "visit", "split", "sound", "other")]
        details = {self.stored_name(name): table.column(name) for name in kept}
        details |= {self.stored_name(name): self._days(name) for name in self.columns("date")}
        keys = {heading: (self.stored_name(heading), self._annotator(heading)) for heading in labels}
        raters, notes = ([table.column(name) for name in self.columns(role)] for role in ("annotator", "note"))
        facts = [
            Facts(
                {
                    (task, (raters and raters[0][row]) or by): labels[heading][row]
                    for heading, (task, by) in keys.items()
                },
                {name: cells[row] for name, cells in details.items()},
                [cells[row] for cells in notes if cells[row]],
            )
            for row in range(len(table.rows))
        ]
        return list(schemes.values()), facts

    def _check_label(self, heading: str) -> None:
        if heading in self.references and (self._annotator(heading) != IMPORTED or self.columns("annotator")):
            raise TussisError(tr("“{name}” holds annotators' opinions, so it cannot be the reference.", name=heading))
        if self.columns("annotator") and self._annotator(heading) != IMPORTED:
            raise TussisError(tr("With a column of annotators, each label needs a name of its own."))
        self._extended(Scheme(heading, self.kind(heading)), heading).check()

    def _annotator(self, heading: str) -> str:
        namesakes = [each for each in self.columns("label") if self.stored_name(each) == self.stored_name(heading)]
        return self.annotators.get(heading) or (heading if len(namesakes) > 1 else IMPORTED)

    def _extended(self, scheme: Scheme, heading: str) -> Scheme:
        """A class is spelt as most rows spell it."""
        scheme = replace(scheme, locked=scheme.locked or heading in self.references)
        # Any folder's subfolders are "class", and any export's column "label".
        if (
            fold(heading) not in (scheme.name, *scheme.earlier, *scheme.headings, "class", "label")
            and self._annotator(heading) == IMPORTED
        ):
            scheme = replace(scheme, headings=(*scheme.headings, fold(heading)))
        if scheme.kind in ("yes-no", "number"):
            return scheme
        cells = [cell for cell in self.table.column(heading) if not self._is_blank(heading, cell)]
        parts = [part for part, _ in Counter(part for cell in cells for part in scheme.parts(cell)).most_common()]
        spelt = Scheme("", "classes").extended(part for part in parts[: 10 * MOST_CHOICES] if word(part))
        return scheme.extended(sorted((each.name for each in spelt.choices), key=fold))

    def _is_blank(self, heading: str, cell: str) -> bool:
        return not word(cell) or self.meanings.get((heading, label_key(cell))) == ""

    def _values(self, scheme: Scheme, heading: str) -> list[str]:
        if scheme.kind == "yes-no":
            usual = self._usual(heading)
            return [
                self.meanings.get((heading, each), usual.get(each, "")) for each in label_words(self.table, heading)
            ]

        @cache
        def value(cell: str) -> str:
            return "" if self._is_blank(heading, cell) else _UNDECIDED.get(fold(cell)) or scheme.read(cell)

        return list(map(value, self.table.column(heading)))

    def _usual(self, heading: str) -> dict[str, str]:
        words = label_words(self.table, heading)
        if self.kind(heading) == "number":
            return {each: each for each in set(words) if plain_number(each) or each == "-"} | _UNDECIDED
        meanings = usual_meanings(words, self.names.get(heading, heading))
        return {each: POSITIVE if meaning else NEGATIVE for each, meaning in meanings.items()} | _UNDECIDED

    def _days(self, heading: str) -> list[str]:
        """As 2020-08-31, with the time if there is one. An odd cell stays as it is, for the audit to name."""
        return [
            " ".join([day.isoformat(), *_TIME_OF_DAY.findall(cell)]) if day else cell
            for day, cell in zip(dates(self.table, heading), self.table.column(heading), strict=True)
        ]


def usual_roles(table: Table) -> dict[str, Role]:
    """By the headings alone."""
    names = [heading for heading in table.header if heading]
    roles: dict[str, Role] = dict.fromkeys(names, "other")
    roles |= {name: "ignore" for position, name in enumerate(table.header) if position in table.uncalculated and name}
    # In an export of Tussis's own, they would hide the project's fresh counts.
    if all(map(table.has, COUNT_COLUMNS[1:])):
        roles |= {name: "ignore" for name in names[-len(COUNT_COLUMNS) :] if fold(name).startswith(COUNT_COLUMNS)}
    for role, pattern in _HEADINGS.items():
        matches = [heading for heading in names if re.fullmatch(pattern, fold(heading))]
        roles |= dict.fromkeys(matches if role == "label" else matches[:1], role)
    return roles
