import threading
import time

import pytest

from tussis.engine.jobs import job as jobs
from tussis.engine.jobs.job import Cancelled, Job


@pytest.mark.parametrize("workers", [0, 1, 4])
def test_outcomes_keep_their_order_and_progress_counts_up(workers):
    def slower_for_earlier(number):
        time.sleep((5 - number) / 500)
        return number * 2

    reports = []
    assert list(Job(reports.append, workers).map(slower_for_earlier, range(5), "Stage")) == [0, 2, 4, 6, 8]
    assert [(report.done, report.total) for report in reports] == [(done, 5) for done in range(6)]
    assert reports[2].seconds_left > 0


@pytest.mark.parametrize("workers", [0, 1, 4])
def test_cancelling_stops_the_work_early(workers):
    started = []
    job = Job(lambda progress: progress.done == 3 and job.cancel(), workers)
    with pytest.raises(Cancelled):
        list(job.map(started.append, range(10_000), "Stage"))
    assert len(started) < 100


def test_a_failure_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(Job(workers=2).map(lambda number: 1 / number, [2, 1, 0, 3], "Stage"))


@pytest.mark.parametrize(("free", "threads"), [(0, 1), (250, 2), (10**6, 4)])
def test_no_more_work_runs_at_once_than_memory_holds(monkeypatch, free, threads):
    def work(_item, _job):
        time.sleep(0.02)
        return threading.get_ident()

    monkeypatch.setattr(jobs, "_free_bytes", lambda: free)
    assert len(set(Job(workers=4).spread(work, range(12), "Stage", bytes_each=100))) == threads


@pytest.mark.parametrize("workers", [0, 2])
def test_an_inner_failure_or_an_unfinished_map_leaves_the_job_running(workers):
    job = Job(workers=workers)

    def inner(number):
        return list(job.silent(workers).map(lambda each: 1 / each, [number, 1], ""))

    with pytest.raises(ZeroDivisionError):
        list(job.map(inner, [1] * 20 + [0], "Stage"))
    next(job.spread(lambda number, _: number, range(100), "Stage"))
    assert list(job.map(inner, [2], "Stage")) == [[0.5, 1]]
