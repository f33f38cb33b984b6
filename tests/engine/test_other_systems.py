"""What other systems do, through stand-ins."""

import locale
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import main
from tussis.engine.audio import devices
from tussis.engine.base.errors import TussisError
from tussis.engine.features.smile_library import _encoded
from tussis.engine.projects.store import ProjectStore
from tussis.engine.storage.files import check_output
from tussis.engine.storage.spreadsheet import write_csv
from tussis.engine.tables.table import read_table


def refuse(*_, **__):
    raise PermissionError(13, "Permission denied")


def test_opensmile_gets_its_paths_in_windows_code_page(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1252")
    assert _encoded("C:/Zoë") == b"C:/Zo\xeb"
    with pytest.raises(TussisError, match="plain name"):
        _encoded("C:/咳")


def test_a_csv_file_from_windows_tells_excel_that_it_is_utf8(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "win32")
    write_csv(tmp_path / "t.csv", ["file", "note"], [["a", "é"]])
    assert (tmp_path / "t.csv").read_bytes().startswith(b"\xef\xbb\xbffile")
    assert read_table(tmp_path / "t.csv").column("file") == ["a"]


def test_a_file_that_is_open_in_excel_is_refused_before_the_work(monkeypatch, tmp_path):
    (tmp_path / "t.csv").touch()
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(TussisError, match="open in another program"):
        check_output(tmp_path / "t.csv", [])


def test_a_mount_without_modes_or_links_takes_files_and_projects(monkeypatch, tmp_path):
    for name in ("chmod", "hardlink_to"):
        monkeypatch.setattr(Path, name, refuse)
    for cell in "ab":
        write_csv(tmp_path / "t.csv", ["x"], [[cell]])
    assert (tmp_path / "t.csv").read_text() == "x\nb\n"
    with ProjectStore.create(tmp_path / "p.tussis-project") as project:
        assert project._one("PRAGMA fullfsync") == 1


def test_typer_reads_the_arguments_itself_and_needs_no_standard_output(monkeypatch):
    from tussis.engine.cli import app

    given = []
    monkeypatch.setattr(app, "app", lambda arguments, **_: given.append(arguments) or print("unseen"))
    for name, value in {"argv": ["tussis", "screen", "*.wav"], "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)
    main.main()
    assert (given, sys.stdout.name) == ([None], os.devnull)


def test_windows_lists_each_microphone_once_and_knows_a_name_that_was_cut(monkeypatch):
    name, apis = "Microphone Array (Realtek High Definition Audio)", ["MME", "Windows DirectSound", "Windows WASAPI"]
    entries = [(name[:31], 0), (name, 1), ("Headset", 2), (name, 2)]
    sound = SimpleNamespace(
        query_devices=lambda: [
            {"name": each, "hostapi": api, "index": index, "max_input_channels": 1}
            for index, (each, api) in enumerate(entries)
        ],
        query_hostapis=lambda index: {"name": apis[index]},
        default=SimpleNamespace(device=[0, 0]),
        stop=lambda: None,
        _initialized=0,
        _initialize=lambda: None,
    )
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(devices, "portaudio", lambda: sound)
    assert devices.find_microphones() == devices.Microphones(["Headset", name], name)
    assert [devices.listed_name(each, [name]) for each in (name[:31], name[:10])] == [name, ""]
