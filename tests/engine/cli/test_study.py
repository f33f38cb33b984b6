import csv
import shlex

from tests.engine.sounds.synthetic import cough
from tests.sounds import write


def test_a_study_runs_from_the_command_line(cli, tmp_path, monkeypatch):
    def run(line, status=0):
        command, *rest = shlex.split(line)
        ended, printed = cli("dataset", command, "s.tussis-project", *rest)
        assert ended == status, printed
        return printed

    monkeypatch.chdir(tmp_path)
    for number in (1, 2, 3):
        write(tmp_path / f"audio/P{number}.wav", cough(number))
    (tmp_path / "t.csv").write_text("id,pcr,age\nP1,yes,64\nP2,no,15\nP3,no,70\n")
    for line in (
        "import audio",
        "join t.csv --reference pcr",
        "label 1 negative",
        "define kind classes wet dry",
        "rename kind type",
        "change-class dry --name barking --key d --label type",
        "label 'age > 60' wet --label type --annotator anna",
        "label P1.wav barking --label type --annotator ben",
        "settle 1 barking --label type",
        "edit 3 age 71",
        "exclude 'age < 18' minor --person",
        "find-coughs",
        "regions 1 --accept --annotator anna",
        "regions 1 --adopt 1 --annotator ben",
        "export out.csv",
        "export spans.csv --regions 'annotator = anna'",
    ):
        run(line)
    assert "P1.wav   wet    barking" in run("agreement --label type")
    assert "marked: 1. Marked by only one: 2." in run("agreement --regions")
    assert "barking (settled)" in run("list --label type --where 'coughs found = 3 and pcr = positive'")
    assert "no recording fits" in run("label 'age > 99' wet --label type", 1)
    rows = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [[row[name] for name in ("speaker", "pcr", "type", "age")] for row in rows] == [
        ["P1", "positive", "barking", "64"],
        ["P3", "negative", "wet", "71"],
    ]
    assert len((tmp_path / "spans.csv").read_text().splitlines()) == 4
    assert "out-excluded.csv" in run("withdraw P2 --yes")
