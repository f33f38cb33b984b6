"""Starts the kiosk at log-in and again after a crash, on any desktop that runs XDG autostart entries."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import platformdirs

from tussis.engine.storage.files import replacing, writing

CAN_START_AT_LOG_IN = sys.platform == "linux"
_PAUSE_SECONDS = 3
# Once the desktop has gone, no start can succeed, and the next log-in brings another.
_QUICK_SECONDS, _MOST_QUICK_FAILURES = 20, 100


def starts_at_log_in() -> bool:
    return _entry().exists()


def set_start_at_log_in(wanted: bool) -> None:
    if not wanted:
        with writing(_entry()):
            _entry().unlink(missing_ok=True)
        return
    own_data = ["env", f"TUSSIS_DATA={Path(folder).absolute()}"] if (folder := os.environ.get("TUSSIS_DATA")) else []
    command = " ".join(map(_quoted, [*own_data, *_kiosk_command(), "--restart"]))
    with replacing(_entry()) as scratch:
        scratch.write_text(
            f"[Desktop Entry]\nType=Application\nName=Tussis screening station\nExec={command}\n", encoding="utf-8"
        )


def run_until_closed() -> int:
    """Only the staff's own way out ends the kiosk with status 0."""
    quick_failures = 0
    while True:
        started = time.monotonic()
        status = subprocess.call(_kiosk_command())
        quick_failures = quick_failures + 1 if time.monotonic() - started < _QUICK_SECONDS else 0
        if status == 0 or quick_failures == _MOST_QUICK_FAILURES:
            return status
        time.sleep(_PAUSE_SECONDS)


def _entry() -> Path:
    return platformdirs.user_config_path() / "autostart" / "tussis-kiosk.desktop"


def _kiosk_command() -> list[str]:
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", "tussis"]), "kiosk"]


def _quoted(argument: str) -> str:
    """A desktop entry has one level of escapes for its arguments, and another for every value."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
