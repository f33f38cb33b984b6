"""Tussis as a process of its own."""

import os
import resource
import subprocess
import sys
from pathlib import Path

MAIN = Path(__file__).resolve().parents[1] / "main.py"


def start(*arguments, most_bytes=None, **variables):
    """Its output holds the errors too. A variable set to None is removed."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))

    environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
    return subprocess.Popen(
        [sys.executable, MAIN, *map(str, arguments)],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=most_bytes and cap,
    )


def run(*arguments, **options):
    with start(*arguments, **options) as process:
        try:
            printed, _ = process.communicate(timeout=120)
        finally:
            process.kill()
    return process.returncode, printed
