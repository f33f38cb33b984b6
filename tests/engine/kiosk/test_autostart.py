import os
import subprocess
import sys
from pathlib import Path

from tussis.engine.kiosk import autostart


def test_the_entry_starts_this_installation_with_its_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("TUSSIS_DATA", str(tmp_path / '100% "$my" data'))
    autostart.set_start_at_log_in(True)
    entry = Path(os.environ["XDG_CONFIG_HOME"], "autostart/tussis-kiosk.desktop")
    folder = rf'"TUSSIS_DATA={tmp_path}/100%% \\"\\$my\\" data"'
    assert f'Exec="env" {folder} "{sys.executable}" "-m" "tussis" "kiosk" "--restart"\n' in entry.read_text()
    autostart.set_start_at_log_in(False)
    assert (entry.exists(), autostart.starts_at_log_in()) == (False, False)


def test_it_starts_again_after_every_end_but_the_staffs_own(monkeypatch):
    ends = [-9, 3, 1, 0, 1]
    monkeypatch.setattr(subprocess, "call", lambda _: ends.pop(0))
    monkeypatch.setattr(autostart, "_PAUSE_SECONDS", 0)
    assert (autostart.run_until_closed(), ends) == (0, [1])
