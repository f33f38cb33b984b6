"""The parts of a report that show what training searched and chose."""

from collections import Counter
from collections.abc import Sequence

from tussis.engine.features.feature_set import feature_set
from tussis.engine.learning.member import Member
from tussis.engine.models.card import Estimate
from tussis.engine.reports.plots import against_c_plot
from tussis.engine.reports.sections import Section
from tussis.engine.training.search import Search
from tussis.engine.words.language import tr


def member_grid(members: Sequence[Member], aucs: Sequence[Estimate]) -> list[list[str]]:
    """Feature set by learner by reduction, as in the first paper's Table 3."""
    cells: dict[str, dict[str, str]] = {}
    for member, auc in zip(members, aucs, strict=True):
        column = ", ".join(part.title for part in (member.learner, member.reduction) if part)
        row = cells.setdefault(", ".join(filter(None, [feature_set(member.features).title, member.sound])), {})
        row[column] = "; ".join(filter(None, [row.get(column), str(auc)]))
    columns = list(dict.fromkeys(column for row in cells.values() for column in row))
    return [
        [tr("Feature set"), *columns],
        *([name, *(row.get(c, "–") for c in columns)] for name, row in cells.items()),
    ]


def search_sections(
    members: Sequence[Member], names: Sequence[str], searches: Sequence[Search], seed: int, figure: str
) -> list[Section]:
    curves: dict[str, tuple[list[float], list[float]]] = {}
    selections = []
    for member, name, search in zip(members, names, searches, strict=True):
        settings = member.settings(seed)
        points = sorted(
            (learner["C"], float(uar))
            for (reduction, learner), uar in zip(settings, search.inner_uar, strict=True)
            if "C" in learner and reduction == settings[search.chosen][0]
        )
        if len(points) > 1:
            curves[name] = ([c for c, _ in points], [uar for _, uar in points])
        if member.reduction and member.reduction.selects:
            selections.append(_selection(member, name, search))
    note = tr("From the search for the saved model. The best of these is optimistic, unlike the figures above.")
    title = tr("{figure} against C", figure=figure)
    return [*([Section(title, [note], plot=against_c_plot(figure, curves))] if curves else []), *selections]


def _selection(member: Member, name: str, search: Search) -> Section:
    group_of, columns = feature_set(member.features).group_of, member.view.columns()
    offered = Counter(map(group_of, member.column_names()))
    kept = Counter(group_of(columns[index]) for index in search.kept_columns)
    note = tr("The saved model keeps {kept:,} of {offered:,} features.", kept=kept.total(), offered=offered.total())
    if kept == offered:
        note += " " + tr("Selection removed none: when no feature scores above 0, all are kept.")
    rows = [[group, str(kept[group]), str(count)] for group, count in offered.most_common()]
    return Section(tr("Selected features: {name}", name=name), [note], [[tr("Group"), tr("Kept"), tr("Of")], *rows])
