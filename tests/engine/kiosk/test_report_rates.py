"""The weekly report's shares and drop-outs are true, and give no small count away."""

from collections import defaultdict
from datetime import date, timedelta

from tussis.engine.kiosk import report
from tussis.engine.kiosk.visits import ABANDONED, ASSESSED, Visit

MONDAY = date(2027, 1, 4)


def section(visits, title):
    return next(each for each in report.weekly_report(visits).sections if each.title == title)


def test_the_table_and_the_plot_show_the_true_rates(monkeypatch):
    drawn = {}
    monkeypatch.setattr(report, "weekly_plot", lambda _, curves, __: drawn.update(curves) or "")
    visits = [
        Visit("", ASSESSED, [], MONDAY + timedelta(weeks=week), symptoms=["fever"] * (number < ill))
        for week, (ill, answered) in enumerate([(12, 30), (7, 30), (9, 29), (12, 28), (12, 29)])
        for number in range(answered)
    ]
    assert [row[-1] for row in section(visits, "Symptoms").table] == ["Fever", "40%", "25%", "30%", "45%", "40%"]
    assert drawn["Fever"] == [40, 25, 30, 45, 40]


def test_a_share_is_near_the_truth_and_narrows_neither_the_total_nor_a_small_count():
    totals = defaultdict(set)
    for whole in range(118):
        for part in range(whole + 1):
            percent = report.blurred_percent(part, whole)
            totals[report.blurred(whole), percent].add(whole)
            if min(part, whole - part) < 5:
                assert percent is None
            elif percent is None:
                assert min(part, whole - part) < 8
            else:
                assert abs(percent - 100 * part / whole) <= (5 if whole < 23 else 2.5 if whole < 103 else 0.5) + 1e-9
    for (shown, _), fitting in totals.items():
        assert fitting == {whole for whole in range(118) if report.blurred(whole) == shown}


def test_drop_outs_are_plotted_by_step_from_the_counts_that_are_shown(monkeypatch):
    def plot(**left):
        visits = [Visit("", ABANDONED, [], MONDAY, step=step) for step, count in left.items() for _ in range(count)]
        return section(visits, "Drop-outs").plot

    monkeypatch.setattr(report, "weekly_plot", lambda *_: "")
    drawn = plot(cough=136, consent=4)
    assert all(part in drawn for part in ("<svg", "Left here", "Consent", "Cough"))
    assert (plot(cough=134, consent=1), plot(cough=4)) == (drawn, "")
