import re
from pathlib import Path

import pytest

import tussis
from tests.engine.sounds.synthetic import cough, vowel
from tussis import TussisError
from tussis.engine.storage.folders import RESOURCES, cache_folder


@pytest.fixture
def collecting(tmp_path):
    """With the protocol that the manual shows."""
    manual = (RESOURCES.parent / "docs/collecting.md").read_text(encoding="utf-8")
    (tmp_path / "p.toml").write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    made = tussis.Project(tmp_path / "p.tussis-project")
    made.set_protocol(tmp_path / "p.toml")
    return made


def add(project, clip, speaker="P07", **options):
    return project.add_samples(clip.samples, clip.rate, speaker=speaker, sound="cough", **options)


def test_a_recording_needs_a_consent_to_the_present_text_and_the_right_sound(collecting):
    with pytest.raises(TussisError, match="No consent of “P07”"):
        add(collecting, cough())
    for answers, cause in (
        ({}, "“age” needs an answer"),
        ({"age": "old"}, "age: “old”"),
        ({"age": 1, "smoker": "often"}, "not one of"),
    ):
        with pytest.raises(TussisError, match=cause):
            collecting.consent("P07", answers)
    collecting.consent("p07", {"Age": "54,5", "smoker": "NO"}, annotator="anna")
    with pytest.raises(TussisError, match="not a cough"):
        add(collecting, vowel())
    assert (add(collecting, cough()), add(collecting, vowel(), trust=True)) == (1, 2)
    assert collecting.recordings().loc[1, ["age", "smoker"]].tolist() == [54.5, "no"]
    assert collecting.consents().loc[0, ["taken by", "text"]].tolist() == [
        "anna",
        "I agree that my recordings are kept for the ward study.",
    ]
    collecting.set_protocol({"consent": "Another study.", "prompts": [{"text": "Cough.", "sound": "cough"}]})
    with pytest.raises(TussisError, match="No consent"):
        add(collecting, cough())
    assert len(list(collecting.path.with_name("p-recordings").iterdir())) == 2


def test_a_withdrawal_leaves_no_trace_and_lists_what_it_cannot_change(labelled_table, quick_recipe, cli, tmp_path):
    project, table = tussis.Project(tmp_path / "p.tussis-project"), labelled_table
    project.add(table)
    project.exclude(18, "not yet")
    tussis.train(project, "asthma", quick_recipe, out=tmp_path / "without.tussis")
    project.include(18)
    tussis.train(project, "asthma", quick_recipe, out=tmp_path / "with.tussis")
    project.consent("P17")
    number = project.add_samples(cough().samples, 16000, speaker="P17")
    recorded = Path(project.recordings().loc[number, "file"])
    project.set_note(18, "secret note")
    project.set_cell(18, "sex", "secret cell")
    project.add_region(18, 0, 1, "secret region")
    project.exclude(18, "secret reason", person=True)
    project.export(tmp_path / "out.xlsx")
    assert list(cache_folder().rglob("*.npz"))
    assert cli("dataset", "withdraw", project.path, "p17")[0] == 1

    found = tussis.Project(recorded.parent / ".." / project.path.name).withdraw("p17")
    assert (found.deleted, found.files, recorded.exists()) == ([recorded], [table.parent / "audio/17-0.wav"], False)
    assert (found.models, tmp_path / "out.xlsx" in found.copies, found.files[0].exists()) == (
        [tmp_path / "with.tussis"],
        True,
        True,
    )
    assert not re.search(rb'secret|"[pP]17"|P17|17-0\.wav', project.path.read_bytes())
    assert not list(cache_folder().rglob("*.npz"))
    for source in (table, table.parent):
        assert "1 are skipped, because their participant has withdrawn" in project.add(source)
    assert len(project.recordings()) == 23
    assert project.add_samples(cough().samples, 16000) == number + 1
