"""A real `dask scheduler` and `dask worker` processes on loopback, each with folders of its own."""

import json
import os
import subprocess
import sys
import time

from distributed import Client

HERE_ONLY = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class DaskCluster:
    def __init__(self, folder):
        self._folder, self.processes = folder, []
        self._start("scheduler", "--port", "0", "--scheduler-file", folder / "scheduler.json")
        deadline = time.monotonic() + 60
        while not (written := [path.read_text() for path in folder.glob("scheduler.json")]) or not written[0]:
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)
        self.address = json.loads(written[0])["address"]
        self.client = Client(self.address, set_as_default=False)

    def add_workers(self, count):
        wanted = sum(process.poll() is None for process in self.processes[1:]) + count
        workers = [self._start("worker", self.address, "--nthreads", "1", "--no-nanny") for _ in range(count)]
        self.client.wait_for_workers(wanted, timeout=60)
        return workers

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def _start(self, *arguments):
        own = self._folder / str(len(self.processes))
        own.mkdir()
        folders = {"TUSSIS_DATA": str(own / "data"), "TUSSIS_CACHE": str(own / "cache"), "TMPDIR": str(own)}
        with (own / "log").open("w") as log:
            command = [sys.executable, "-m", "dask", *map(str, arguments), *HERE_ONLY]
            self.processes.append(subprocess.Popen(command, cwd=own, env=os.environ | folders, stdout=log, stderr=log))
        return self.processes[-1]
