import numpy as np
import pytest

from bundled_models.sounds.figures import figure
from bundled_models.sounds.imitations import imitations
from bundled_models.sounds.lessons import answers_for, lesson_of
from bundled_models.sounds.matching import event_agreement, frame_agreement
from bundled_models.sounds.noises import generated_background
from bundled_models.sounds.recordings import MARKED, LabelledSound, deal, read_recordings
from bundled_models.sounds.scenes import Scenes
from tests.sounds import cough, vowel, write
from tussis.engine.audio.clip import Clip
from tussis.engine.jobs.job import Job
from tussis.engine.sounds.card import CARD_FILE, GRAPH_FILE, SoundCard
from tussis.engine.sounds.classifier import SILENT_FRAMES, Classifier, Kind
from tussis.engine.sounds.frames import mel_power, network_input


def scenes_of(*recordings):
    random = np.random.default_rng(0)
    backgrounds = [
        LabelledSound(generated_background(random), each) for each in ("generated backgrounds", "generated noises")
    ]
    return Scenes([lesson_of(each, random) for each in (*recordings, *backgrounds)], 0)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")

    def table(name, header, rows):
        lines = [f"file,{header}"]
        for number, (clip, cells) in enumerate(rows):
            file = write(folder / f"{name}{number}.wav", clip)
            lines.append(f"{file.name},{cells}")
        (folder / f"{name}.csv").write_text("\n".join(lines))

    coswara = "sound,speaker,covid,quality"
    table("coswara/labels", coswara, [(cough(n, bursts=1), f"cough-heavy,p{n},negative,{min(n, 2)}") for n in range(4)])
    table("coswara/other-sounds", coswara, [(vowel(n, 16_000, 1), f"vowel-a,p{n},negative,2") for n in range(1, 4)])
    table("covid19-cough/labels", "channel,covid", [(cough(9, 8000), f"call-center,{each}") for each in "ab"])
    table("librispeech/labels", "speaker", [(vowel(10 + n, 16_000, 0.5), n) for n in range(3)])
    table("esc10/labels", "sound,source_clip", [(cough(20 + n, bursts=1), f"chainsaw,{n // 2}") for n in range(6)])
    table("voiced/labels", "speaker", [(vowel(30, 8000, 1), "v")])
    table("office/labels", "kind", [(cough(31, bursts=1), "keyboard")])
    table("coughvid/labels", "sound", [(cough(40 + n, bursts=1), "cough") for n in range(3)])
    (folder / "coughvid/coughs.csv").write_text(
        "file,start,end\n" + "".join(f"labels{n}.wav,0.2,0.45\n" for n in range(3))
    )
    return folder


def test_bad_clips_and_duplicates_are_dropped_and_a_source_lies_in_one_fold(data):
    recordings = read_recordings(data, Job())
    sources = [each.source for each in recordings]
    assert ("Coswara p0" in sources, "Coswara p1" in sources) == (False, True)
    assert [each.covid for each in recordings if each.group == "call-centre coughs"] == [""]
    folds = deal(recordings, 3, 0)
    assert set(folds) == {0, 1, 2}
    assert len(set(zip(sources, folds, strict=True))) == len(set(sources)) < len(sources)


def test_an_imitation_stays_with_its_source_and_is_never_a_cough():
    for recording in (
        LabelledSound(vowel(), "Coswara vowels", "Coswara", "p1"),
        LabelledSound(cough(), MARKED, "COUGHVID", "c", marks=((0.2, 0.45),)),
    ):
        made = list(imitations(recording, np.random.default_rng(0)))
        assert {(each.corpus, each.source, each.marks) for each in made} == {(recording.corpus, recording.source, ())}
        assert Kind.COUGH not in {each.kind for each in made}


def test_without_marks_the_loud_frames_are_coughs_and_the_onsets_unknown():
    lesson = lesson_of(LabelledSound(cough(), "Telegram coughs"), np.random.default_rng(0))
    answers, totals = answers_for(lesson), lesson.copies[0].power.sum(axis=1)
    assert np.flatnonzero(answers.allowed[totals.argmax()]).tolist() == [Kind.COUGH]
    assert answers.allowed[totals.argmin(), Kind.QUIET]
    assert np.isnan(answers.onsets).all()


def test_a_marked_onset_stays_on_its_sound_through_every_alteration():
    clip = Clip(np.pad(cough(bursts=1).samples, (32_000, 8000)), 16_000)
    batch = scenes_of(LabelledSound(clip, MARKED, marks=((2.2, 2.45),))).batch(20_000)
    middles = np.flatnonzero(np.diff(np.r_[0, batch.onsets == 1, 0])).reshape(-1, 2).mean(axis=1).round().astype(int)
    levels = np.pad(batch.frames.mean(axis=1), (0, 10))
    assert len(middles) > 50
    assert np.mean(levels[middles + 3] > levels[middles - 5] + 0.1) > 0.95


def test_a_recording_that_misleads_the_network_is_drawn_more_often():
    scenes = scenes_of(*(LabelledSound(cough(seed, bursts=1), "dogs") for seed in range(2)))
    for _ in range(5):
        batch = scenes.batch(5000)
        scenes.mine(batch, (batch.owners == 1).astype(float))
    owners = scenes.batch(30_000).owners
    assert np.sum(owners == 1) > 4 * np.sum(owners == 0)


def test_a_split_cough_and_a_late_one_count_against_the_f1():
    marks = [(1, 1.4), (2, 2.4), (3, 3.4)]
    assert event_agreement([(0.9, 1.1), (1.1, 1.4), (2.25, 2.4), (3.15, 3.4)], marks) == (2 * 2, 4 + 3)
    assert frame_agreement([(1.2, 1.6)], marks) == (2 * 20, 40 + 120)


def test_an_interval_stays_open_when_every_recording_passes_or_nothing_is_counted():
    recordings = [LabelledSound(cough(), "dogs", source=str(n)) for n in range(10)]
    share = figure("All", "share", [(each, (1, 1)) for each in recordings])
    assert (share.low, share.high) == pytest.approx((0.025**0.1, 1), abs=1e-3)
    rate = figure("None", "an hour", [(each, (0, 0.05)) for each in recordings])
    assert (rate.low, rate.high) == pytest.approx((0, -np.log(0.025) / 0.5), abs=1e-3)


def test_the_graph_run_in_stretches_equals_the_network_run_at_once():
    torch = pytest.importorskip("torch")
    from bundled_models.sounds.network import train_network

    network = train_network(scenes_of(LabelledSound(cough(), "Telegram coughs")), 10, 0, Job())
    clip = Clip(np.concatenate([cough(seed).samples for seed in range(120)]), 16_000)
    heard = Classifier(network.export()).hear(clip)
    rows = np.pad(network_input(mel_power(clip)), ((SILENT_FRAMES, SILENT_FRAMES), (0, 0)))
    with torch.no_grad():
        logits = network(torch.from_numpy(rows)[None])[0, SILENT_FRAMES : len(rows) - SILENT_FRAMES]
    assert clip.seconds > 190
    np.testing.assert_allclose(heard.probabilities, logits[:, :-1].softmax(dim=1), atol=1e-4)
    np.testing.assert_allclose(heard.onsets, logits[:, -1].sigmoid(), atol=1e-4)


def test_a_rebuild_measures_no_network_on_what_it_learned(data, tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from bundled_models.sounds import train

    taught, tested, scenes, trials_of = [], [], train.Scenes, train.trials_of
    monkeypatch.setattr(train, "Scenes", lambda lessons, seed: taught.append(lessons) or scenes(lessons, seed))
    monkeypatch.setattr(train, "trials_of", lambda unheard, seed: tested.append(unheard) or trials_of(unheard, seed))
    summary = train.rebuild_sound_classifier(data, Job(workers=0), tmp_path, train.Effort(2, 10, 2))
    assert not any(each.recording.kept_aside for each in taught[0] if each.recording.source)
    for lessons, recordings, stranger in zip(taught[1:], tested, ("DCASE 2016", "ESC-10", "LibriSpeech"), strict=True):
        assert not {each.recording.source for each in lessons} & {each.source for each in recordings}
        assert stranger not in {each.recording.corpus for each in lessons}
    card = SoundCard.model_validate_json((tmp_path / CARD_FILE).read_bytes())
    assert (card.headlines[0].recordings, str(card.headlines[0]) in summary) == (3, True)
    assert Classifier((tmp_path / GRAPH_FILE).read_bytes()).hear(cough()).probabilities.shape[1] == len(Kind)
