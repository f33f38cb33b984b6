import pytest

from engine.jobs import Job
from engine.models.library import Library
from engine.screening.screen import screen_files
from tests.changes import stability


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("covid-cough", "coswara/cough-shallow"),
        ("covid-cough-open", "coswara/cough-shallow"),
        ("covid-cough-phone", "covid19-cough/audio"),
        ("cold-voice", "coswara/vowel-a"),
    ],
)
def test_the_same_sound_gets_the_same_answer(shared, name, folder):
    paths = sorted((shared / "data" / folder).iterdir())
    found = stability(Library.load().find(name), paths[5::10] if "phone" in name else paths)
    for change, (correlation, shift, scored) in found.items():
        assert (correlation >= 0.9, abs(shift) < 0.2, scored > 0.9) == (True, True, True), (change, found[change])


def test_97_in_100_other_sounds_get_no_cough_score(shared):
    folders = ["librispeech", "esc10", "coswara/counting-normal", "coswara/breathing-shallow", "coswara/vowel-a"]
    paths = [
        path for folder in folders for path in (shared / "data" / folder).iterdir() if path.suffix in (".flac", ".ogg")
    ]
    models = Library.load().in_use([])
    screenings = screen_files(paths, models, None, Job())
    scored = [any(result.card.sound == "cough" for result in each.results) for each in screenings]
    assert len(paths) > 500
    assert sum(scored) <= 0.03 * len(paths)
