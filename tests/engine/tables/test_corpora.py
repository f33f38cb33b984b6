"""Small synthetic copies of each publisher's layout."""

import csv

import pytest

from tests.sounds import cough, write
from tussis.engine.base.errors import TussisError
from tussis.engine.datasets.dataset import Source, read_dataset
from tussis.engine.models.library import Library
from tussis.engine.screening.steps import steps_for


def lay_out(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def found(dataset):
    assert all(file.exists() for file in dataset.files)
    return dict(zip((file.stem for file in dataset.files), dataset.labels.tolist(), strict=True))


def test_one_command_trains_cold_from_coswaras_speech(cli, tmp_path):
    lines = ["id,a,covid_status,record_date,g,cold"]
    for person in range(14):
        status = ("healthy", "positive_mild", "recovered_full")[person % 3]
        lines.append(f"Id{person},30,{status},2020-04-13,male,{'True' * (person % 2)}")
        folder = tmp_path / f"Extracted_data/20200413/Id{person}"
        for seed, sound in enumerate(("counting-normal", "counting-fast", "cough-heavy")):
            write(folder / f"{sound}.wav", cough(person * 3 + seed, bright=person % 2, bursts=5))
    lay_out(tmp_path, {"combined_data.csv": "\n".join(lines)})
    covid = read_dataset(Source(table=tmp_path, label="covid", sound="cough"))
    assert (covid.labels.sum(), len(covid.labels), len(covid.left_out)) == (5, 10, 4)
    recipe = tmp_path / "r.toml"
    recipe.write_text(cli("recipes", "dicova-logistic")[1])
    cli(
        "train",
        tmp_path,
        "--label",
        "cold",
        "--sound",
        "speech",
        "--recipe",
        recipe,
        "--out",
        tmp_path / "mine",
        "--install",
    )
    library = Library.load()
    overall = library.find("mine").card.evaluation.overall
    assert (overall.people, overall.positives, overall.negatives) == (14, 14, 14)
    assert "Reading" in [step.name for step in steps_for(library.in_use([]))]


def test_coswara_that_is_still_packed_says_what_to_do(tmp_path):
    lay_out(
        tmp_path,
        {
            "combined_data.csv": "id,a,covid_status,record_date,g,cold\nx,1,healthy,,,",
            "20200413/20200413.tar.gz.aa": "",
        },
    )
    with pytest.raises(TussisError, match=r"extract_data\.py"):
        read_dataset(Source(table=tmp_path, label="cold"))


def test_coughvid_leaves_out_the_symptomatic_and_what_is_no_cough(tmp_path):
    rows = [
        ("a", 0.9, "COVID-19"),
        ("b", 0.95, "healthy"),
        ("c", 0.9, "symptomatic"),
        ("d", 0.1, "healthy"),
        ("e", 0.9, ""),
    ]
    lines = [f"0,{uuid},2020-04-13T21:30:59.801831+00:00,{cough},30.0,male,{status}" for uuid, cough, status in rows]
    header = ",uuid,datetime,cough_detected,age,gender,status"
    lay_out(tmp_path, {"metadata_compiled.csv": "\n".join([header, *lines]), "a.webm": "", "a.json": "", "b.ogg": ""})
    dataset = read_dataset(Source(table=tmp_path, label="covid", strata="date"))
    assert (found(dataset), dataset.strata, dataset.sound) == ({"a": True, "b": False}, ["2020-04"] * 2, "cough")


@pytest.mark.parametrize("separator", [",", " "])
def test_dicova_is_tested_on_its_own_overlapping_folds(cli, quick_recipe, tmp_path, separator):
    names = [f"n{index}_cough" for index in range(30)]
    lines = [
        "File_name,Covid_status,Gender,Nationality",
        *(f"{name},{'np'[n % 2]},m,I" for n, name in enumerate(names)),
    ]
    tested = {"1": names[:10], "2": names[6:16]}
    lay_out(tmp_path, {"metadata.csv": "\n".join(lines).replace(",", separator)})
    for fold, test in tested.items():
        train = [name for name in names if name not in test]
        lay_out(
            tmp_path, {f"LISTS/train_fold_{fold}.txt": "\n".join(train), f"LISTS/val_fold_{fold}.txt": "\n".join(test)}
        )
    for index, name in enumerate(names):
        write(tmp_path / f"AUDIO/{name}.flac", cough(index, bright=index % 2, bursts=1))
    assert cli("train", tmp_path, "--label", "covid", "--recipe", quick_recipe, "--out", tmp_path / "m")[0] == 0
    with (tmp_path / "m-report-predictions.csv").open() as file:
        assert [(row["repeat"], row["speaker"]) for row in csv.DictReader(file)] == [
            (f, n) for f in tested for n in tested[f]
        ]


@pytest.mark.parametrize(
    ("labels", "sound"),
    [
        (
            {
                "lab/ComParE2017_Cold.tsv": "file_name\tCold (upper respiratory tract infection)\n"
                "train_0001.wav\tC\ndevel_0001.wav\tNC\ntest_0001.wav\t?\n"
            },
            "speech",
        ),
        (
            {
                "lab/train.csv": "filename,label\ntrain_0001.wav,positive\n",
                "lab/devel.csv": "filename,label\ndevel_0001.wav,negative\n",
                "lab/test.csv": "filename,label\ntest_0001.wav,?\n",
            },
            "",
        ),
    ],
)
def test_compare_label_files_give_labels_and_splits(tmp_path, labels, sound):
    lay_out(tmp_path, labels | {f"wav/{split}_0001.wav": "" for split in ("train", "devel", "test")})
    dataset = read_dataset(Source(table=tmp_path, label="cold"))
    assert found(dataset) == {"train_0001": True, "devel_0001": False}
    assert (sorted(dataset.splits), dataset.sound) == (["development", "train"], sound)


def test_coswaras_real_table_is_read(shared, tmp_path):
    text = (shared / "data/coswara/combined_data.csv").read_text()
    ids = [line.partition(",")[0] for line in text.splitlines()[1:]]
    lay_out(
        tmp_path, {"combined_data.csv": text} | {f"Extracted_data/1/{each}/counting-normal.wav": "" for each in ids}
    )
    assert read_dataset(Source(table=tmp_path, label="cold", strata="date")).labels.sum() == 488
