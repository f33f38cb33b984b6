"""Feeds changed files to every reader: python -m tests.fuzzing SECONDS [READER…]

A reader may accept a file, or raise a TussisError. Anything else is a fault.
"""

import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
import warnings
import zipfile
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np

from tests.sounds import cough, encode, write
from tussis.engine.audio.files import read_clip
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.jobs.job import Job
from tussis.engine.kiosk.station import Station
from tussis.engine.models.model_file import read_model
from tussis.engine.projects import store as project_module
from tussis.engine.projects.as_table import project_table
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.region_files import read_regions, write_regions
from tussis.engine.projects.store import ProjectStore, Region
from tussis.engine.reports.result import result_sections
from tussis.engine.reports.sections import card_sections
from tussis.engine.screening.conclusions import conclude
from tussis.engine.screening.screen import screen_clip
from tussis.engine.screening.self_report import SelfReport
from tussis.engine.storage.cache import cached
from tussis.engine.storage.folders import cache_folder
from tussis.engine.storage.record_files import read_record
from tussis.engine.storage.settings import Settings
from tussis.engine.storage.spreadsheet import Sheet, write_workbook
from tussis.engine.tables.values import numbers
from tussis.engine.training.recipe import read_recipe
from tussis.engine.training.recipe_files import recipe_path

STORED = Path(__file__).parent / "stored/version-1"
WORDS = [
    *b'0 -1 1e308 -1e308 1e999 nan 99999999999999999999999 null true [] {} "" " , ; ( * 31/12/20 0000-00-00'.split(),
    *(b"", b"'", b"\t", b"\n", b"\r", b"\0", b"\xff" * 4, b"\0" * 4, b"\xef\xbb\xbf", "²İ音".encode(), b"../x"),
    *(b"a" * 300, b"[" * 2000, b"&amp;", b"{0}", b"%s", b"\\ud800"),
]
HEADER = ["file", "speaker", "covid", "date", "age", "split"]
ROWS = [[f"{n}.wav", f"p{n}", "yes" if n % 2 else "no", f"2020-05-{n + 13}", "4.5", "train"] for n in range(4)]


def changed(content, chance):
    """Bytes are flipped, dropped or repeated, and words swapped, more often near the start."""
    if content[:2] == b"PK" and chance.random() < 0.8:
        return _changed_inside(content, chance)
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = int(len(content) * chance.random() ** chance.choice([1, 1, 6]))
        stop = start + chance.choice([0, 1, 2, 4, 4, 30, 10**9] if chance.random() < 0.3 else [1, 2, 4])
        if chance.random() < 0.5 and (word := re.compile(rb'(?<=[\s,:=>\[])("[^"]*"|[\w.-]+)').search(content, start)):
            start, stop = word.span()
        new = chance.choice(
            [*[chance.choice(WORDS)] * 2, chance.randbytes(min(stop - start, 4)), content[start:stop] * 2]
        )
        content = content[:start] + new + content[stop:]
    return content


def _changed_inside(content, chance):
    with zipfile.ZipFile(BytesIO(content)) as source, zipfile.ZipFile(out := BytesIO(), "w") as copy:
        target = chance.choice(source.namelist())
        for name in source.namelist():
            copy.writestr(name, changed(source.read(name), chance) if name == target else source.read(name))
    return out.getvalue()


def _audio(path):
    clip = read_clip(path)
    assert np.abs(clip.samples).max() <= 1
    screen_clip(clip, [], Job(workers=0))


def _table(path):
    with suppress(TussisError):
        plan_import(path).check()
    dataset = read_dataset(Source(table=path, label="covid", strata="date"))
    numbers(dataset.table, ["age"])
    for file in dataset.files:
        with suppress(TussisError):
            read_clip(file)


def _model(path):
    model = read_model(path)
    card_sections(model.card)
    results = screen_clip(cough(bursts=1), [model], Job(workers=0), model.card.sound, trust=True).results
    assert all(0 <= each.likelihood({}).probability <= 1 for each in results)
    result_sections(conclude(results, None), {}, SelfReport())


def _regions(path):
    regions = read_regions(path)
    for suffix in (".txt", ".TextGrid", ".eaf"):
        write_regions(path.with_name(f"out{suffix}"), regions, path.with_name("a.wav"), 1)


def _project(path):
    project_module._checked.clear()
    with ProjectStore(path) as project:
        project_table(project)
        project.regions()


def _cache(path):
    shutil.copy(path, cache_folder() / "test/ke/key.npz")
    np.testing.assert_equal(cached("test", "key", _arrays), _arrays())


def _arrays():
    return {"rows": np.arange(9.0), "more": np.ones(2)}


def _cache_sample(path):
    cached("test", "key", _arrays)
    shutil.copy(cache_folder() / "test/ke/key.npz", path)


def _regions_sample(path):
    write_regions(path, [Region(0, 1, "a b", "t"), Region(0.5, 2, "c"), Region(3, 3, "d")], Path("a.wav"), 4)


SOUND = cough(bursts=1)
READERS = {
    "a.wav": (lambda path: write(path, SOUND, format="WAVEX", subtype="PCM_32"), _audio),
    "rf64.wav": (lambda path: write(path, SOUND, format="RF64", subtype="FLOAT"), _audio),
    "rifx.wav": (lambda path: write(path, SOUND, endian="BIG"), _audio),
    "a.ogg": (lambda path: encode(path, SOUND, "ogg", "libopus"), _audio),
    "a.m4a": (lambda path: encode(path, SOUND, "ipod", "aac"), _audio),
    "a.webm": (lambda path: encode(path, SOUND, "webm", "libopus"), _audio),
    "a.csv": (lambda path: path.write_text("\n".join(map(",".join, [HEADER, *ROWS]))), _table),
    "a.xlsx": (lambda path: write_workbook(path, {"a": Sheet(HEADER, ROWS)}), _table),
    **dict.fromkeys(("a.txt", "a.TextGrid", "a.eaf"), (_regions_sample, _regions)),
    "a.toml": (partial(shutil.copy, recipe_path("audio-words")), lambda path: read_recipe(str(path))),
    "a.tussis": (partial(shutil.copy, STORED / "models/sample.tussis"), _model),
    "a.tussis-project": (partial(shutil.copy, STORED / "sample.tussis-project"), _project),
    "settings.json": (partial(shutil.copy, STORED / "settings.json"), lambda path: read_record(path, Settings)),
    "station.json": (partial(shutil.copy, STORED / "kiosk/station.json"), lambda path: read_record(path, Station)),
    "a.npz": (_cache_sample, _cache),
}


def attempts(name, folder, seeds):
    """Yields each seed, with the fault that it brought or None."""
    make, read = READERS[name]
    make(path := folder / name)
    read(path)
    original = path.read_bytes()
    for seed in seeds:
        path.write_bytes(changed(original, random.Random(seed)))
        try:
            with suppress(TussisError), warnings.catch_warnings(action="ignore"):
                read(path)
        except Exception as fault:
            yield seed, fault
        else:
            yield seed, None


def main(seconds, names):
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TUSSIS_CACHE"], deadline, seen = folder, time.monotonic() + seconds, set()
            for seed, fault in attempts(name, Path(folder), range(10**9)):
                if fault:
                    frames = [each for each in traceback.extract_tb(fault.__traceback__) if "engine" in each.filename]
                    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
                    if (type(fault), place) not in seen:
                        seen.add((type(fault), place))
                        print(f"{name}, seed {seed}, {place}: {fault!r:.150}", flush=True)
                if time.monotonic() > deadline:
                    break
            print(f"{name}: {seed + 1:,} files, {len(seen)} kinds of fault", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2:] or READERS)
