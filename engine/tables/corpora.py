"""Reads the folders of public corpora, as their publishers lay them out, into Tussis's usual columns."""

import re
from collections.abc import Callable
from pathlib import Path

from tussis.engine.audio.files import audio_below
from tussis.engine.base.errors import TussisError
from tussis.engine.tables import audformat_folder
from tussis.engine.tables.table import Row, Table, fold, read_table
from tussis.engine.tables.text_file import read_text
from tussis.engine.tables.values import numbers

Entry = tuple[Row, dict[str, str]]
"""The publisher's row, with cells by name."""

COSWARA_WITHOUT_COVID = ("healthy", "no_resp_illness_exposed", "resp_illness_not_identified")
COSWARA_SYMPTOMS = {
    **{name: name for name in ("fever", "cough", "cold", "diarrhoea")},
    "breathing": "bd",
    "sore-throat": "st",
    "loss-of-smell": "loss_of_smell",
    "fatigue": "ftg",
    "muscle-pain": "mp",
}
"""Its column for each symptom that Screen asks about."""
# Below this, COUGHVID's own detector doubts that the recording holds a cough.
_COUGHVID_CERTAINTY = 0.8


def read_corpus(folder: Path, label: str) -> Table:
    layouts: dict[str, Callable[[Path], Table]] = {
        "combined_data.csv": _coswara,
        "metadata_compiled.csv": _coughvid,
        "LISTS/train_fold_1.txt": _dicova,
        "LISTS/train_0.csv": _second_dicova,
        audformat_folder.MARKER: lambda root: audformat_folder.read_audformat(root, label),
        "lab": lambda root: _compare(root, label),
    }
    for marker, read in layouts.items():
        if (folder / marker).exists():
            return read(folder)
    raise TussisError(
        f"{folder}: is a folder, but not that of Coswara (combined_data.csv), COUGHVID (metadata_compiled.csv), "
        "DiCOVA (LISTS/), ComParE (lab/) or audformat (db.yaml). Name a table with a “file” column."
    )


def _coswara(folder: Path) -> Table:
    table = read_table(folder / "combined_data.csv", "id")
    symptoms = {name: column for name, column in COSWARA_SYMPTOMS.items() if table.has(column)}
    columns = ("id", "covid_status", "cold", "record_date", "a", "g", *symptoms.values())
    people = {cells["id"]: (row, cells) for row, cells in _named(table, *columns)}
    entries = []
    for file in sorted(folder.glob("Extracted_data/*/*/[!.]*.wav")):
        if file.parent.name in people:
            row, person = people[file.parent.name]
            status = person["covid_status"]
            cells = {
                "file": file.relative_to(folder).as_posix(),
                "speaker": person["id"],
                "sound": file.stem,
                "covid": "positive"
                if status.startswith("positive")
                else "negative"
                if status in COSWARA_WITHOUT_COVID
                else "",
                "cold": "yes" if fold(person["cold"]) == "true" else "no",
                "covid_status": status,
                "date": person["record_date"],
                "age": person["a"],
                "sex": person["g"],
            }
            cells |= {name: "yes" if fold(person[column]) == "true" else "no" for name, column in symptoms.items()}
            entries.append((row, cells))
    if not entries:
        raise TussisError(f"{folder}: has no Extracted_data/DATE/ID/SOUND.wav. Run Coswara's extract_data.py first.")
    return _table(table.path, entries)


def _coughvid(folder: Path) -> Table:
    table = read_table(folder / "metadata_compiled.csv", "uuid")
    files, certain = _audio_by_stem(folder), numbers(table, ["cough_detected"])[:, 0] >= _COUGHVID_CERTAINTY
    entries = []
    for (row, given), is_cough in zip(
        _named(table, "uuid", "status", "datetime", "age", "gender"), certain, strict=True
    ):
        cells = {
            "file": files.get(given["uuid"], f"{given['uuid']}.webm"),
            "sound": "cough",
            "covid": {"COVID-19": "positive", "healthy": "negative"}.get(given["status"], "") if is_cough else "",
            "date": given["datetime"][:10],
            "age": given["age"],
            "sex": given["gender"],
        }
        entries.append((row, cells))
    return _table(table.path, entries)


def _dicova(folder: Path) -> Table:
    table = read_table(folder / "metadata.csv", "File_name", ", \t")
    files, folds, entries = _audio_by_stem(folder), _dicova_folds(folder, "train_fold_*.txt"), []
    for row, given in _named(table, "File_name", "Covid_status", "Gender"):
        name = given["File_name"]
        cells = {
            "file": files.get(name, f"AUDIO/{name}.flac"),
            # The challenge has one recording a person.
            "speaker": name,
            "sound": "cough",
            "covid": given["Covid_status"],
            "sex": given["Gender"],
        }
        entries.append((row, cells | {title: parts.get(name, "") for title, parts in folds.items()}))
    return _table(table.path, entries)


def _second_dicova(folder: Path) -> Table:
    """Each person has a file in the folder of each sound."""
    table = read_table(folder / "metadata.csv", "SUB_ID", ", \t")
    files, folds, entries = dict[str, list[Path]](), _dicova_folds(folder, "train_*.csv"), []
    for file in sorted(audio_below(folder / "AUDIO")):
        files.setdefault(file.stem, []).append(file)
    sounds = sorted({file.parent.name for each in files.values() for file in each if file.suffix} - {"AUDIO"})
    for row, given in _named(table, "SUB_ID", "COVID_STATUS", "GENDER"):
        name = given["SUB_ID"]
        own = {file.parent.name: file.relative_to(folder).as_posix() for file in files.get(name, [])}
        for sound in sounds or ["cough"]:
            cells = {
                "file": own.get(sound, own.get("AUDIO", f"AUDIO/{sound}/{name}.flac")),
                "speaker": name,
                "sound": sound,
                "covid": given["COVID_STATUS"],
                "sex": given["GENDER"],
            }
            entries.append((row, cells | {title: parts.get(name, "") for title, parts in folds.items()}))
    return _table(table.path, entries)


def _dicova_folds(folder: Path, pattern: str) -> dict[str, dict[str, str]]:
    folds = {}
    for path in sorted(folder.glob(f"LISTS/{pattern}")):
        train, test = (read_text(each).split() for each in (path, path.with_name(path.name.replace("train", "val"))))
        folds[f"fold {path.stem.rpartition('_')[2]}"] = dict.fromkeys(train, "train") | dict.fromkeys(test, "test")
    return folds


def _compare(folder: Path, label: str) -> Table:
    """One TSV with a column for each task, as in 2017, or one CSV a split with a `label` column, as in 2021."""
    paths = sorted(folder.glob("lab/*.tsv")) or sorted(folder.glob("lab/*.csv"))
    files = _audio_by_stem(folder)
    entries: dict[str, Entry] = {}
    for path in paths:
        name_column = "file_name" if "file_name" in read_text(path).partition("\n")[0] else "filename"
        table = read_table(path, name_column)
        tasks = [heading for heading in table.header if re.match(rf"{re.escape(fold(label))}\b|label$", fold(heading))]
        # The 2017 Cold task is read speech. Later tasks use many sounds, which --sound must name.
        sound = {"sound": "speech"} if "cold" in fold(path.stem) else {}
        for row, name, value in zip(
            table.rows, table.column(name_column), table.column([*tasks, label][0]), strict=True
        ):
            file = files.get(Path(name).stem, f"wav/{name}")
            entries[name] = (row, {"file": file, "split": name.partition("_")[0], label: value} | sound)
    if not entries:
        raise TussisError(f"{folder / 'lab'}: holds no .tsv or .csv file of labels.")
    # Files are named from the corpus's own folder.
    return _table(folder / "lab", list(entries.values()))


def _named(table: Table, *names: str) -> list[Entry]:
    columns = zip(*map(table.column, names), strict=True)
    return [(row, dict(zip(names, cells, strict=True))) for row, cells in zip(table.rows, columns, strict=True)]


def _table(path: Path, entries: list[Entry]) -> Table:
    return Table(path, list(entries[0][1]), [Row(row.line, list(cells.values())) for row, cells in entries])


def _audio_by_stem(folder: Path) -> dict[str, str]:
    files = sorted(audio_below(folder))
    return {file.stem: file.relative_to(folder).as_posix() for file in files}
