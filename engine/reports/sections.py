"""A card as headed paragraphs and tables, which the window, the reports and the terminal each draw their own way."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from tussis.engine.models.calibration import Transfer
from tussis.engine.models.card import Card, Evaluation, Figures, TrialFigures
from tussis.engine.models.kinds import AnyCard, AnyEvaluation, AnyFigures, ClassCard, ClassEvaluation
from tussis.engine.models.limits import Limits
from tussis.engine.reports import kinds
from tussis.engine.screening.wording import FIGURES_EXPLAINED, reach
from tussis.engine.storage.spreadsheet import write_rows
from tussis.engine.words.conditions import condition, sound_name
from tussis.engine.words.language import mid_sentence, number, tr
from tussis.engine.words.phrases import Phrase, Text, as_title, in_words


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    """The first row is the header."""
    plot: str = ""
    """SVG that Tussis drew."""

    @property
    def files(self) -> dict[str, str]:
        """Its table as CSV and its plot as SVG, by their names."""
        stem = re.sub(r"\W+", "-", self.title.lower()).strip("-")[:60] or "part"
        write_rows(table := io.StringIO(), self.table)
        return {
            name: content
            for name, content in ((f"{stem}.csv", table.getvalue()), (f"{stem}.svg", self.plot))
            if content
        }


def summary(card: AnyCard) -> list[str]:
    weak = (
        tr("This model is not shown to be better than chance, so it leaves every likelihood at the prevalence.")
        if isinstance(card, Card)
        else kinds.at_chance(card)
    )
    return [
        tr("Condition: {title}. Input: {sound}.", title=condition(card.condition).title, sound=sound_name(card.sound))
        + f" {in_words(card.description)}",
        accuracy(card.evaluation.headline),
        *([] if card.better_than_chance else [weak]),
        reach(card),
    ]


def accuracy(figures: AnyFigures) -> str:
    if not isinstance(figures, Figures):
        return f"{kinds.accuracy(figures)} {tr('The brackets hold the 95% interval.')}"
    told = tr("AUC {auc}, UAR {uar}, counting {group}.", auc=figures.auc, uar=figures.uar, group=_counted(figures))
    return f"{told} {tr(FIGURES_EXPLAINED)}"


def card_sections(card: AnyCard) -> list[Section]:
    searched = tr(
        "Settings searched inside each training fold: {settings_searched}.", settings_searched=card.settings_searched
    )
    tried = tr(
        "About {settings_tried} more were compared on the same people before this recipe was fixed, which"
        " flatters these figures somewhat.",
        settings_tried=card.settings_tried,
    )
    return [
        *evaluation_sections(
            card, card.evaluation, card.caveats, [searched, *([tried] if card.settings_tried else [])]
        ),
        *([_limits_section(card.limits, card.sound)] if card.limits else []),
        *(_away_from_home(card) if isinstance(card, Card) else []),
        *(
            [Section(tr("Data and licences"), list(map(in_words, terms)))]
            if (terms := [*card.credits, *card.licences])
            else []
        ),
    ]


def _away_from_home(card: Card) -> list[Section]:
    return [
        *([Section(tr("On other collections"), [], _subgroup_table(card.elsewhere))] if card.elsewhere else []),
        *([_transfer_section(card.transfer)] if card.transfer else []),
    ]


def evaluation_sections(
    card: AnyCard, evaluation: AnyEvaluation, caveats: list[Text], notes: list[str]
) -> list[Section]:
    as_recorded, parts = evaluation.as_recorded, [each for each in evaluation.subgroups if _is_of_parts(each.title)]
    of_parts = tr("Each row is measured on the visits that have its parts, and uses no others.")
    sections = [
        Section(tr("Limits"), list(map(in_words, caveats))),
        Section(tr("Figures"), [" ".join([in_words(evaluation.method), *notes])], _figures_table(evaluation)),
        *_class_sections(card, evaluation),
        Section(tr("With and without each part"), [of_parts] * bool(parts), _subgroup_table(parts)),
        _trials_section(evaluation.trials),
        Section(tr("Subgroups"), [], _subgroup_table([each for each in evaluation.subgroups if each not in parts])),
    ]
    if evaluation.baselines:
        table = [[tr("Predicted from"), "AUC", as_title(as_recorded.title)]]
        table += [
            [in_words(each.title), str(each.auc), str(each.controlled_auc or "")] for each in evaluation.baselines
        ]
        table += [[tr("the model, for comparison"), str(evaluation.overall.auc), str(as_recorded.auc)]]
        sections.append(
            Section(tr("Without listening"), [], [row[: 3 if evaluation.controlled else 2] for row in table])
        )
    if evaluation.members:
        table = [[tr("Member"), "AUC", "UAR", tr("Chosen setting")]]
        table += [[member.name, str(member.auc), str(member.uar), member.setting] for member in evaluation.members]
        table = [[*row[:2], row[3]] for row in table] if card.kind == "number" else table
        note = tr("Each on its own, counting {group}.", group=_counted(as_recorded))
        sections.append(Section(tr("Members"), [note], table))
    return [section for section in sections if section.paragraphs or section.table]


def _is_of_parts(title: object) -> bool:
    return isinstance(title, Phrase) and (title.key == "from-parts" or _is_of_parts(title.values.get("group")))


def _class_sections(card: AnyCard, evaluation: AnyEvaluation) -> list[Section]:
    if not (isinstance(card, ClassCard) and isinstance(evaluation, ClassEvaluation)):
        return []
    note = tr("Each row counts how often its recordings were taken for each class, which is numbered as the rows are.")
    return [
        Section(tr("Each class against the rest"), [], kinds.class_table(evaluation.main_figures)),
        Section(tr("Confusion matrix"), [note], kinds.confusion_table(evaluation.overall, card.classes)),
    ]


def _trials_section(trials: list[TrialFigures]) -> Section:
    note = tr(
        "Recordings were played again in simulated conditions that training did not use. The rank "
        "correlation compares their scores with those as recorded, and the shift is that of the mean, in standard "
        "deviations. Both count the recordings that screening would refuse too."
    )
    table = [[tr("Played in"), tr("Recordings"), tr("Scored"), tr("Rank correlation"), tr("Shift")]]
    table += [
        [
            as_title(e.title),
            str(e.recordings),
            number(e.scored, ".0%"),
            number(e.rank, ".2f"),
            number(e.shift, "+z.2f"),
        ]
        for e in trials
    ]
    return Section(tr("Rooms and microphones"), [note], table) if trials else Section("")


def _limits_section(limits: Limits, sound: str) -> Section:
    sentence = tr(
        "It refuses a recording whose background is less than {noise:g} dB below the sound, whose sound takes over "
        "{echo:g} s to die away, or that holds nothing above {bandwidth:g} kHz.",
        noise=limits.noise_db,
        echo=limits.echo_seconds,
        bandwidth=limits.bandwidth_hz / 1000,
    )
    talk = tr("A voice or music in the background must be at least {talk:g} dB below the sound.", talk=limits.talk_db)
    return Section(tr("What it refuses"), [sentence, *[talk] * (sound in ("cough", "vowel") and limits.talk_db > 0)])


def _transfer_section(transfer: Transfer) -> Section:
    kept = tr(
        "A score counts for {share:.0%} of what it does in the model's own study, and the interval includes how much "
        "collections differ. A kiosk can calibrate the model on its own laboratory results.",
        share=transfer.share,
    )
    origin = (
        tr("This was fitted on the collections above, which the model was not trained on.")
        if transfer.collections
        else tr("This is borrowed from the bundled cough model.")
    )
    return Section(tr("At a new site"), [f"{kept} {origin}"])


def _figures_table(evaluation: AnyEvaluation) -> list[list[str]]:
    if not isinstance(evaluation, Evaluation):
        # The controlled figures differ only in their AUC.
        groups = [each for each in (evaluation.ordinary, evaluation.overall) if each]
        rows = [kinds.figure_rows(each) for each in groups]
        return [
            ["", *(as_title(each.title) for each in groups)],
            *([name, *(each[name] for each in rows)] for name in rows[0]),
        ]
    columns = evaluation.main_figures
    return [
        ["", *(as_title(each.title) for each in columns)],
        [tr("Positive recordings"), *(str(each.positives) for each in columns)],
        [tr("Negative recordings"), *(str(each.negatives) for each in columns)],
        [tr("People"), *(str(each.people) for each in columns)],
        ["AUC", *(str(each.auc) for each in columns)],
        ["UAR", *(str(each.uar) for each in columns)],
        [tr("Sensitivity"), *(str(each.sensitivity) for each in columns)],
        [tr("Specificity"), *(str(each.specificity) for each in columns)],
        [tr("Specificity at 80% sensitivity"), *(str(each.specificity_at_80) for each in columns)],
    ]


def _subgroup_table(groups: Sequence[AnyFigures]) -> list[list[str]]:
    if not (rows := list(map(_subgroup_cells, groups))):
        return []
    return [[tr("Group"), *rows[0]], *([as_title(e.title), *row.values()] for e, row in zip(groups, rows, strict=True))]


def _subgroup_cells(group: AnyFigures) -> dict[str, str]:
    if not isinstance(group, Figures):
        return dict(islice(kinds.figure_rows(group).items(), 4))
    counts = {tr("Positive"): str(group.positives), tr("Negative"): str(group.negatives)}
    return counts | {"AUC": str(group.auc), "UAR": str(group.uar)}


def _counted(figures: AnyFigures) -> str:
    return mid_sentence(in_words(figures.title))
