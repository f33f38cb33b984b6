"""The bundled classifier, on real recordings that were kept out of its training."""

import numpy as np
import pytest

from bundled_models.sounds.matching import event_agreement, frame_agreement
from bundled_models.sounds.recordings import MARKED
from tussis.engine.audio.clip import Clip
from tussis.engine.counting.counter import LiveCounter, count_pieces
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.card import read_card
from tussis.engine.sounds.detection import coughs_only, detect
from tussis.engine.tables.table import read_table

RATE = 16_000


def joined(recordings):
    return Clip(np.concatenate([each.clip.at_rate(RATE).samples for each in recordings]), RATE)


def test_the_card_counts_none_of_them_as_trained_on(unheard):
    assert read_card().trained_on[MARKED] == 150 - len(unheard(MARKED)) < 145


@pytest.mark.parametrize(
    ("groups", "sound"),
    [
        (("Coswara heavy coughs",), "cough"),
        (("call-centre coughs", "Telegram coughs"), "cough"),
        (("read speech", "counting"), "speech"),
        (("dogs", "breathing", "machines", "other everyday sounds"), "other"),
    ],
)
def test_they_are_named_and_left_whole(unheard, groups, sound):
    clips = [each.clip for each in unheard(*groups)]
    right = sum((found := detect(clip)).sound == sound and coughs_only(clip, found) is clip for clip in clips)
    assert right >= 0.9 * len(clips) > 10


def test_the_vowels_of_healthy_voices_are_named(shared, unheard):
    """Some of the voice clinic's patients can only whisper. The card's figure includes them."""
    table = read_table(shared / "data/voiced/labels.csv", "file")
    diagnoses = zip(table.column("speaker"), table.column("diagnosis"), strict=True)
    patients = {f"VOICED {speaker}" for speaker, diagnosis in diagnoses if diagnosis != "healthy"}
    vowels = [each for each in unheard("Coswara vowels", "clinic vowels") if each.source not in patients]
    assert [detect(each.clip).sound for each in vowels] == ["vowel"] * 9


@pytest.mark.parametrize("agreement", [event_agreement, frame_agreement])
def test_the_marked_coughs_are_found(unheard, agreement):
    hits, total = np.sum([agreement(detect(each.clip).coughs, each.marks) for each in unheard(MARKED)], axis=0)
    assert hits / total >= 0.9


def test_coughs_are_cut_out_of_speech(unheard):
    speech, coughs = unheard("read speech"), unheard(MARKED)[0]
    assert detect(joined(speech)).sounds == ("speech",)
    clip = joined([*speech[:5], coughs, *speech[5:]])
    detection = detect(clip)
    starts = np.array([each.start for each in detection.coughs]) - joined(speech[:5]).seconds
    assert detection.sound == "cough"
    assert 0 <= starts.min() < starts.max() < coughs.clip.seconds
    assert coughs_only(clip, detection).seconds < coughs.clip.seconds


def test_live_audio_gives_the_coughs_of_the_file(unheard):
    clip = joined(unheard(MARKED, "counting", "dogs", "Telegram coughs")).at_rate(48_000)
    live = LiveCounter(clip.rate)
    heard = [cough for block in np.array_split(clip.samples, 5000) for cough in live.hear(block)] + live.finish()
    assert len(heard) > 100
    np.testing.assert_allclose(heard, count_pieces([clip], Job()).coughs, atol=0.002)
