"""A map of 100,000 recordings in the real window: python -m tests.benchmarks.explore

The features are made up, in 30 clusters, because taking them costs the same as in training.
"""

import gc
import os
import resource
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tussis.__main__ import limit_library_threads

CLIPS, FEATURES, CLUSTERS = 100_000, 448, 30


def peak():
    return f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


@contextmanager
def step(title):
    started, used = time.perf_counter(), time.process_time()
    yield
    print(f"{title}: {time.perf_counter() - started:.1f} s, {time.process_time() - used:.1f} s of CPU, {peak()}")


def make_map(folder):
    import numpy as np

    from tussis.engine.exploring.doubts import find_doubts
    from tussis.engine.exploring.layout import lay_out
    from tussis.engine.exploring.nearness import find_outliers
    from tussis.engine.exploring.space import space_of
    from tussis.engine.exploring.survey import Survey, every_row
    from tussis.engine.features.extraction import View
    from tussis.engine.jobs.job import Job
    from tussis.engine.projects.importing import plan_import
    from tussis.engine.projects.sources import project_source
    from tussis.engine.projects.store import ProjectStore
    from tussis.engine.storage.row_store import StoredClips, put_rows
    from tussis.engine.storage.scratch import Scratch

    random, rows, job = np.random.default_rng(0), StoredClips(Scratch(), []), Job()
    centres, mixing = random.normal(size=(CLUSTERS, 20)), random.normal(size=(20, FEATURES))
    lines = ["file,speaker,covid,site,age"]
    for n in range(CLIPS):
        row = (centres[n % CLUSTERS] + random.normal(0, 0.6, 20)) @ mixing + random.normal(size=FEATURES)
        rows.places.append(put_rows(rows.scratch, row[None]))
        lines.append(f"{n}.flac,p{n // 3},{'no' if n % CLUSTERS % 4 else 'yes'},site {n % CLUSTERS},{n % 70}")
    (folder / "0.flac").touch()
    (folder / "t.csv").write_text("\n".join(lines))
    with ProjectStore.create(path := folder / "big.tussis-project") as project:
        plan_import(folder / "t.csv").run(project, job)
    print(f"before: {peak()}")
    with step("read and scale"):
        dataset = every_row(project_source(path, label=""))
        survey = Survey(dataset, View("spectrum", "clip"), space_of(rows, job), np.arange(CLIPS))
    with step("lay out"):
        lay_out(survey.space.points, job)
    with step("outliers"):
        find_outliers(survey, job)
    with step("wrong labels"):
        find_doubts(survey, project_source(path, label="covid"), job)
    # Drawing is slowest where no point hides another.
    return path, survey, random.uniform(-1, 1, (CLIPS, 2))


def measure(path, survey, points):
    import numpy as np
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tussis.gui.theme import follow_system_theme
    from tussis.gui.window import MainWindow

    app = QApplication([])
    follow_system_theme(app)
    window = MainWindow()
    window.show()
    window.resize(1280, 760)
    (place := window.go_to("Dataset")).open_project(path)
    workspace = place.workspace

    def frames(title, action, inputs):
        """Until the result is painted, in the time of the window's thread."""
        times = []
        for each in inputs:
            started = time.thread_time()
            action(each)
            app.processEvents()
            times.append(1000 * (time.thread_time() - started))
        print(f"{title}: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms")

    QTest.qWait(500)
    # The app collects garbage between frames.
    gc.disable()
    frames("open the tab", workspace.tabs.setCurrentWidget, [workspace.explore])
    page = workspace.explore.map
    frames("show the map", lambda _: page.show_map(survey, points), [0])
    canvas, middle = page.canvas, np.array(page.canvas.rect().center().toTuple())
    ring = [QPoint(*(middle + 150 * np.array([np.cos(at), np.sin(at)])).astype(int)) for at in np.linspace(0, 6, 120)]
    frames("pan", lambda right: canvas.pan(right, 0), [2, -2] * 30)
    frames("zoom", canvas.zoom, [1.1] * 40 + [1 / 1.1] * 40)
    frames("hover", lambda at: QTest.mouseMove(canvas, at), ring)
    QTest.mousePress(canvas, Qt.LeftButton, pos=ring[0])
    frames("draw a lasso", lambda at: QTest.mouseMove(canvas, at), ring)
    frames("close it", lambda at: QTest.mouseRelease(canvas, Qt.LeftButton, pos=at), ring[-1:])
    frames("pan with a selection", lambda right: canvas.pan(right, 0), [2, -2] * 30)
    frames(f"label {canvas.chosen.sum():,}", page.labels.give, ["positive"])
    frames("step, with the similar ones", lambda key: QTest.keyClick(canvas, key), [Qt.Key_Left, Qt.Key_Right] * 10)
    frames("label one", page.labels.give, ["positive", "negative"] * 3)
    box = page.legend.column
    frames("colour", lambda at: (box.setCurrentIndex(at), page.legend.refresh()), range(box.count()))
    print(peak())
    window.close()


if __name__ == "__main__":
    limit_library_threads()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"TUSSIS_DATA": scratch, "TUSSIS_CACHE": scratch}
        measure(*make_map(Path(scratch)))
