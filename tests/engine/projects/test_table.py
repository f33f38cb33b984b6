from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas import read_csv

import tussis
from tests.sounds import cough, write
from tussis import TussisError
from tussis.engine.datasets.dataset import read_dataset
from tussis.engine.projects.filters import matching, quoted
from tussis.engine.projects.joining import plan_join
from tussis.engine.projects.names import id_in
from tussis.engine.projects.sources import project_source
from tussis.engine.projects.store import ProjectStore


@pytest.mark.parametrize(
    ("expression", "numbers"),
    [
        ("age > 60", [1, 4]),
        ("AGE<=64.0", [1, 2]),
        ("not age > 60", [2, 3]),
        ("age != 64", [2, 3, 4]),
        ("type = wet and (score < 3 or speaker = P2)", [1, 3]),
        ("speaker = p1 or speaker = p2 and score > 10", [1, 3]),
        ("signs ~ wheez", [1]),
        ('pcr = ""', [3]),
        ("pcr != positive", [2, 4]),
        ("date >= 2020-05-01", [2, 3]),
    ],
)
def test_a_filter_picks_the_rows_that_it_says(study, expression, numbers):
    assert study.where(expression) == numbers


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("", "not complete"),
        ("age >", "not complete"),
        ("(age > 1", "not complete"),
        ("agee > 1", "no column “agee”"),
        ("age > old", "not a number"),
        ("(" * 99, "too long"),
    ],
)
def test_a_wrong_filter_says_why(study, expression, cause):
    with pytest.raises(TussisError, match=cause):
        study.where(expression)


@given(
    st.text(),
    st.lists(st.sampled_from(["a", "b", "1", "2020-01-01", "<", "=", "~", "!", '"', "(", ")", "and", "or", "not"])),
)
def test_any_text_can_be_quoted_and_no_filter_crashes(text, tokens):
    columns = {"a": lambda: [text, f"{text} and more"]}
    assert matching(f"a = {quoted(text)}", columns).tolist() == [True, False]
    with suppress(TussisError):
        assert len(matching(" ".join(tokens), columns)) == 2


def test_a_correction_outlives_an_import_until_the_table_changes(study, tmp_path):
    table = tmp_path / "study.csv"
    study.set_cell([1, 3], "Age", 46)
    table.write_text(table.read_text().replace("unknown", "47"))
    study.add(table, label="pcr")
    assert study.recordings()["age"].tolist() == [46, 31, 47, 70]
    with pytest.raises(TussisError, match="“pcr” is not a column that can be edited"):
        study.set_cell(1, "pcr", "negative")


def test_an_excluded_person_is_in_no_training_and_no_table_of_recordings(study, tmp_path):
    study.exclude(2, "=a minor", person=True)
    (tmp_path / "more.csv").write_text("file,speaker,pcr\ne.wav,P2,yes\n")
    study.add(tmp_path / "more.csv", label="pcr")
    assert [row.line for row in read_dataset(project_source(study.path, label="pcr")).table.rows] == [1, 4]
    study.export(tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert ([row[-1] for row in book["excluded"].values][1:], book["recordings"].max_row) == (["=a minor"] * 3, 3)
    assert "Added 2 " in tussis.Project(tmp_path / "again.tussis-project").add(tmp_path / "out.xlsx", label="pcr")
    study.export(tmp_path / "out.csv")
    study.include(5)
    study.export(tmp_path / "out.csv")
    assert len((tmp_path / "out-excluded.csv").read_text().splitlines()) == 1


def test_a_sheet_is_joined_by_the_ids_in_file_names(tmp_path):
    for seed, name in enumerate(("P-1_cough", "p-10 cough", "P-2/take_1", "P-1 and P-2", "ward")):
        write(tmp_path / f"audio/{name}.wav", cough(seed, bursts=1))
    project = tussis.Project(tmp_path / "p.tussis-project")
    project.add(tmp_path / "audio")
    sheet = (
        "Clinic;;;;\nPatient ID;Seen on;PCR;Dr A;Dr B\nP-1;13.04.2020;+;wet;dry\n"
        "P-10;1.5.2020;-;dry;dry\nP-2;;-;;wet\nP-3;;+;;\n"
    )
    (tmp_path / "t.csv").write_text(sheet)
    told = project.join(tmp_path / "t.csv", label=["type=Dr A", "type=Dr B"], kind="type=classes", reference="pcr")
    assert "Without one: 2 (P-1 and P-2.wav, ward.wav). Rows with no recording: 1 (P-3)." in told
    assert sorted(
        project.recordings().query("speaker != ''")[["speaker", "date", "pcr", "type"]].to_numpy().tolist()
    ) == [
        ["P-1", "2020-04-13", "positive", "disputed"],
        ["P-10", "2020-05-01", "negative", "dry"],
        ["P-2", "", "negative", "wet"],
    ]
    assert set(project.labels()["annotator"]) == {"(imported)", "Dr A", "Dr B"}


def test_visits_are_joined_by_their_dates_and_never_guessed(study, tmp_path):
    (tmp_path / "t.csv").write_text("id,date,fever\nP2,2020-06-02,39\nP2,2020-05-01,37\nP1,2020-01-01,38\n")
    study.join(tmp_path / "t.csv")
    assert study.recordings()[["speaker", "fever"]].fillna(0).to_numpy().tolist()[:3] == [
        ["p1", 0],
        ["p2", 37],
        ["p2", 39],
    ]
    (tmp_path / "t.csv").write_text("id,fever\nP2,39\nP2,37\n")
    with pytest.raises(TussisError, match="line 3: has the same id as line 2"):
        study.join(tmp_path / "t.csv")


def test_rows_of_several_annotators_become_their_opinions(tmp_path):
    (tmp_path / "t.csv").write_text("audio,annotator,label\na.wav,1,yes\na.wav,2,no\nb.wav,1,no\nb.wav,2,no\n")
    project = tussis.Project(tmp_path / "p.tussis-project")
    project.add(tmp_path / "t.csv")
    assert (project.recordings()["label"].tolist(), project.agreement().annotators) == (
        ["disputed", "negative"],
        ["1", "2"],
    )


def test_the_real_studies_import_with_their_kinds(shared, cli, tmp_path):
    project, data = tmp_path / "p.tussis-project", shared / "data"
    opinions = [part for number in "123" for part in ("--label", f"type=cough_type_{number}")]
    assert (
        cli(
            "dataset",
            "import",
            project,
            data / "coughvid/labels.csv",
            *opinions,
            "--kind",
            "type=classes",
            "--reference",
            "covid",
        )[0]
        == 0
    )
    assert "Regions added: 683." in cli("dataset", "import-regions", project, data / "coughvid/coughs.csv")[1]
    found = tussis.Project(project).agreement(label="type")
    assert (len(found.annotators), 0 < found.alpha.low < found.alpha.high < 0.4) == (3, True)
    voiced = tussis.Project(tmp_path / "v.tussis-project")
    voiced.add(data / "voiced/labels.csv", kind=["diagnosis=classes", "handicap=number"])
    columns = ["diagnosis", "handicap"]
    assert (
        voiced.recordings()[columns].to_numpy().tolist()
        == read_csv(data / "voiced/labels.csv")[columns].to_numpy().tolist()
    )


def project_of(tmp_path, text):
    (tmp_path / "recordings.csv").write_text(text)
    project = tussis.Project(tmp_path / "p.tussis-project")
    project.add(tmp_path / "recordings.csv")
    return project


def joined(project, text, *columns, **options):
    project.path.with_name("sheet.csv").write_text(text)
    project.join(project.path.with_name("sheet.csv"), **options)
    return project.recordings()[list(columns)].to_numpy().tolist()


def test_a_takes_number_is_no_visit_and_no_id(tmp_path):
    project = project_of(
        tmp_path, "file,date\n7_take_1.wav,2021-03-01\n7_take_2.wav,2021-03-01\n7_visit2.wav,\n500_take_1.wav,\n"
    )
    sheet = "id,visit,date,covid\n7,V1,2021-03-01,yes\n7,V2,2021-04-01,no\n1,V1,2021-03-01,no\n"
    assert joined(project, sheet, "covid") == [["positive"], ["positive"], ["negative"], [""]]


def test_a_join_keeps_a_recordings_date_and_file_and_updates_its_labels(tmp_path):
    project = project_of(tmp_path, "file,speaker,date\na.wav,P1,2021-03-01\nb.wav,P2,\n")
    sheet = "patient,file,enrolled,pcr\nP1,17,2020-12-24,yes\nP2,18,2020-12-25,no\n"
    assert joined(project, sheet, "date", "enrolled", reference="pcr") == [
        ["2021-03-01", "2020-12-24"],
        ["2020-12-25", ""],
    ]
    project.rename("pcr", "swab")
    assert joined(project, sheet.replace("yes", "no"), "swab") == [["negative"], ["negative"]]
    assert ("pcr" in project.recordings(), list(project.recordings()).count("file")) == (False, 1)


def test_a_join_does_not_bring_back_someone_who_has_withdrawn(tmp_path):
    project = project_of(tmp_path, "file,speaker\nP1_a.wav,P1\nb.wav,\nP2.wav,\n")
    project.withdraw("P1")
    project.set_cell(2, "speaker", "P1")
    assert joined(project, "id,sex\nP1,f\nP2,m\n", "sex") == [[""], ["m"]]


def test_an_annotators_own_change_outlives_their_imported_column(tmp_path):
    project, options = project_of(tmp_path, "file,speaker\na.wav,1\nb.wav,2\n"), {"label": ["c=anna", "c=ben"]}
    joined(project, sheet := "id,anna,ben\n1,no,yes\n2,,\n", **options)
    project.set_label([1, 2], True, annotator="anna")
    assert joined(project, sheet, "c", **options) == [["positive"], ["positive"]]
    assert joined(project, sheet.replace("2,,", "2,no,"), "c", **options) == [["positive"], ["negative"]]


def test_a_region_belongs_to_the_span_that_it_lies_in(tmp_path):
    project = project_of(tmp_path, "file,start,end,speaker\nw.wav,0,10,P1\nw.wav,10,20,P2\n")
    (tmp_path / "r.csv").write_text("file,start,end\nw.wav,1.5e+01,16\nw.wav,25,26\n")
    assert project.add_regions(tmp_path / "r.csv").startswith("Regions added: 1.")
    project.add_region(1, 12, 13)
    assert project.spans()[["speaker", "span start"]].to_numpy().tolist() == [["P2", 15]]


def test_a_filter_on_label_means_the_label_that_is_named(study, cli):
    cli("dataset", "settle", study.path, "label = dry", "unsure", "--label", "type")
    assert study.recordings()["type"].tolist() == ["Wet", "unsure", "Wet", "Wet"]


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("2020-04-03 cough.flac", ""),
        ("ward 3 bed 7.flac", ""),
        ("take_2.flac", ""),
        ("patient 03.wav", "3"),
        ("site/2/take_3.wav", "2"),
        ("03-04-2020_P012.wav", "p12"),
        ("P12b.wav", ""),
        ("9/2.wav", ""),
        ("2/3.wav", "2"),
    ],
)
def test_an_id_is_read_from_a_name_only_where_it_is_one(path, found):
    assert id_in(path, {"2", "3", "p12"}) == found


def test_one_visits_result_does_not_spread_to_another_and_a_blank_erases_no_answer(tmp_path):
    project = project_of(tmp_path, "file,speaker,date,age\na.wav,A,2020-04-01,50\nb.wav,A,2020-09-01,50\n")
    assert joined(project, "id,date,age,covid\nA,2020-04-01,,pos\n", "covid", "age") == [["positive", 50], ["", 50]]


def test_a_corrected_sheet_updates_the_labels_that_its_columns_gave(tmp_path):
    project = project_of(tmp_path, "file,speaker\na.wav,1\n")
    joined(
        project, "id,Swab,Dr A,Dr B\n1,yes,wet,dry\n", label=["pcr=Swab", "type=Dr A", "type=Dr B"], kind="type=classes"
    )
    with pytest.raises(TussisError, match="“swab” gave the label pcr before"):
        joined(project, "id,swab,dr a\n1,no,dry\n")
    with ProjectStore(project.path) as store:
        (plan := plan_join(tmp_path / "sheet.csv")).adopt(store, previewed=True)
        plan.run(store)
    assert project.recordings()[["pcr", "type"]].to_numpy().tolist() == [["negative", "dry"]]
    assert list(project.recordings()) == ["file", "pcr", "type", "speaker", "note"]
    assert joined(project, "id,swab\n1,yes\n", "pcr", "swab", label="swab") == [["negative", "positive"]]


def test_files_that_only_name_a_person_are_excluded_withdrawn_and_kept_out(tmp_path):
    project = project_of(tmp_path, "file,speaker\na.wav,P1\nP01_late.wav,\nP1_other.wav,P9\nP10.wav,\n")
    project.exclude(1, "why", person=True)
    assert project.where("excluded = why") == [1, 2]
    assert project.withdraw("p1").recordings == 2
    (tmp_path / "later.csv").write_text("file,note\nP1_later.wav,\nP11.wav,\n")
    assert project.add(tmp_path / "later.csv").startswith(
        "Added 1 recordings; 1 are skipped, because their participant"
    )


def test_a_visit_or_a_date_in_a_name_is_heeded(tmp_path):
    project = project_of(tmp_path, "file,note\nP1_v1.wav,\nP1_v2.wav,\nP2_2020-01-31.wav,\nP2_2020-06-30.wav,\n")
    sheet = "id,visit,date,covid\nP1,1,,yes\nP2,,2020-01-31,no\n"
    assert joined(project, sheet, "covid") == [["positive"], [""], ["negative"], [""]]


def test_a_withdrawal_names_the_ids_that_it_did_not_guess_to_be_the_same(tmp_path):
    project = project_of(tmp_path, "file,speaker\na.wav,P07\nb.wav,P7\nP7_c.wav,\n")
    project.exclude(2, "why", person=True)
    project.include(3)
    with pytest.raises(TussisError, match="differ only in zeros: P07, P7"):
        project.withdraw("P007")
    assert ("excluded" in project.recordings(), project.withdraw("P7").namesakes) == (False, ["P07"])
