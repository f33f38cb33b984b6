import threading

import shiboken6
from PySide6.QtCore import QObject

from tussis.gui.worker import Worker


def test_work_ends_quietly_when_its_window_is_deleted_meanwhile(qapp):
    window, deleted, done = QObject(), threading.Event(), []
    worker = Worker("test", window)

    def work(job):
        deleted.wait(10)
        job.report("Saving", 1, 1)
        done.append(True)

    for _ in range(2):
        worker.submit(work)
    shiboken6.delete(window)
    deleted.set()
    assert (worker.finish(10), done) == (True, [True, True])
