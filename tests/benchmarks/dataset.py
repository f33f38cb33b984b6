"""A project of 100,000 clips and a 24-hour recording in the real window: python -m tests.benchmarks.dataset"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLIPS = 100_000


def prepare(folder):
    import numpy as np
    import soundfile

    from tests.sounds import cough, write
    from tussis.engine.jobs.job import Job
    from tussis.engine.projects.importing import plan_import
    from tussis.engine.projects.store import ProjectStore, Region, Score

    for index in range(40):
        write(folder / f"audio/{index}.flac", cough(index, rate=48000, bursts=18))
    minute = np.resize(cough(rate=16000).samples, 60 * 16000)
    with soundfile.SoundFile(folder / "audio/day.wav", "w", 16000, 1) as day:
        for _ in range(24 * 60):
            day.write(minute)
    rows = [
        f"audio/{n}.flac,person{n // 3},{'yes' if n % 7 else 'no'},2020-{n % 12 + 1:02}-13,{n % 70},f"
        for n in range(CLIPS)
    ]
    (folder / "t.csv").write_text("\n".join(["file,speaker,covid,date,age,sex", *rows, "audio/day.wav,x,no,,,"]))
    started = time.perf_counter()
    with ProjectStore.create(folder / "big.tussis-project") as project:
        plan_import(folder / "t.csv").run(project, Job())
        print(f"import: {time.perf_counter() - started:.1f} s")
        project.set_scores("m", "", "covid", ((n + 1, Score(np.sin(n), False)) for n in range(CLIPS)))
        with project.transaction():
            for number, start in enumerate(np.linspace(0, 86_399, 5000).tolist()):
                project.put_region(CLIPS + 1, Region(start, start + 0.5, "cough"), f"annotator {number % 2}")


def measure(folder):
    from PySide6.QtWidgets import QApplication

    from tussis.gui.theme import follow_system_theme
    from tussis.gui.window import MainWindow

    app = QApplication([])
    follow_system_theme(app)
    window = MainWindow()
    window.show()

    def timed(action):
        """Milliseconds until the result is painted."""
        started = time.perf_counter()
        action()
        while not (window.state.viewer.idle and window.state.analysis.idle):
            app.processEvents()
            time.sleep(0.0005)
        app.processEvents()
        return (time.perf_counter() - started) * 1000

    def report(title, times):
        print(f"{title}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")

    for _ in range(2):
        timed(lambda: time.sleep(0.1))
    report("open", [timed(lambda: window.go_to("Dataset").open_project(folder / "big.tussis-project"))])
    view = window.go_to("Dataset").workspace.annotate
    report("label and draw the next clip", [timed(lambda: view.labels.give("positive")) for _ in range(30)])
    searches = ["p", "person1", "2020-03 f", "nothing", ""]
    report("search", [timed(lambda text=text: view.list.search.setText(text)) for text in searches])
    report("filter", [timed(lambda state=state: view.list.state.setCurrentIndex(state)) for state in (1, 9, 10, 0)])
    filters = ["age > 60", "age > 60 and sex = f", "date >= 2020-06-01 or speaker = person7", ""]
    report("expression", [timed(lambda text=text: view.list.search.setText(text)) for text in filters])
    header = view.list.table.horizontalHeader()
    report("sort", [timed(lambda column=column: header.sectionClicked.emit(column)) for column in (0, 1, 2, 5)])
    report("load the day", [timed(lambda: view.list.search.setText("day.wav"))])
    for seconds in (10, 120, 1800, 6 * 3600, 23 * 3600):
        starts = [step * min(seconds, 3600) / 60 for step in range(60)]
        report(f"pan {seconds} s", [timed(lambda s=s, n=seconds: view.track_view.look_at(s, n)) for s in starts])
    view.regions.step(1)
    report("accept a region and draw the next", [timed(view.regions.accept) for _ in range(20)])
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    window.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        {"prepare": prepare, "measure": measure}[sys.argv[1]](Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            for step in ("prepare", "measure"):
                subprocess.run(
                    [sys.executable, "-m", __spec__.name, step, scratch],
                    env=os.environ | {"TUSSIS_DATA": scratch},
                    check=True,
                )
