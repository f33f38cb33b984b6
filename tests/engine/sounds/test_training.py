import numpy as np
import pytest

from engine.audio.clip import Clip
from engine.jobs import Job
from engine.sounds.card import CARD_FILE, GRAPH_FILE, SoundCard
from engine.sounds.classifier import Classifier, Kind
from engine.sounds.frames import FRAMES_PER_STEP, mel_power, nearby_peaks, network_input
from engine.training.sounds.figures import share
from engine.training.sounds.recordings import Recording, deal, read_recordings
from engine.training.sounds.scenes import Scenes, labelled
from tests.sounds import cough, vowel, write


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
    table("esc10/labels", "sound,source_clip", [(cough(20 + n, bursts=1), f"rain,{n // 2}") for n in range(6)])
    return folder


def test_bad_clips_and_duplicates_are_dropped_and_a_source_lies_in_one_fold(data):
    recordings = read_recordings(data, Job())
    sources = [each.source for each in recordings]
    assert "coswara p0" not in sources
    assert [each.covid for each in recordings if each.group == "call-centre coughs"] == [""]
    folds = deal(recordings, 3, 0)
    assert set(folds) == {0, 1, 2}
    assert len(set(zip(sources, folds, strict=True))) == len(set(sources)) < len(sources)


def test_the_pauses_in_a_clip_of_coughs_are_not_labelled_as_coughs():
    piece = labelled(cough(), Kind.COUGH)
    totals = piece.power.sum(axis=1)
    assert np.flatnonzero(piece.allowed[totals.argmax()]).tolist() == [Kind.COUGH]
    assert not piece.allowed[totals.argmin(), Kind.COUGH]


def test_an_interval_stays_open_when_every_recording_passes():
    figure = share("All", [(Recording(cough(), "dogs", str(n)), True) for n in range(10)])
    assert (figure.low, figure.high) == pytest.approx((0.025**0.1, 1), abs=1e-3)


def test_the_graph_run_in_blocks_equals_the_network_run_at_once():
    torch = pytest.importorskip("torch")
    from engine.training.sounds.network import train_network

    groups = ("Telegram coughs", "other everyday sounds", "generated noises", "read speech")
    network = train_network(Scenes({each: [labelled(cough(), Kind.COUGH)] for each in groups}, 0), 20, 0, Job(), "")
    clip = Clip(np.concatenate([cough(seed).samples for seed in range(20)]), 16_000)
    heard = Classifier(network.export()).hear(clip).probabilities[::FRAMES_PER_STEP]
    power = mel_power(clip)
    rows = np.pad(network_input(power, nearby_peaks(power)), ((400, 400), (0, 0)))
    with torch.no_grad():
        expected = network.logits(torch.from_numpy(rows)[None])[0].softmax(dim=1).numpy()
    np.testing.assert_allclose(heard, expected[400 // FRAMES_PER_STEP :][: len(heard)], atol=1e-4)


def test_a_rebuild_writes_a_classifier_and_its_card(data, tmp_path):
    pytest.importorskip("torch")
    from engine.training.sounds.train import rebuild_sound_classifier

    summary = rebuild_sound_classifier(data, Job(), tmp_path, steps=2)
    card = SoundCard.model_validate_json((tmp_path / CARD_FILE).read_bytes())
    assert card.trained_on["vowels"] == 3
    assert str(next(each for each in card.figures if each.title == "Accepted: vowels")) in summary
    assert Classifier((tmp_path / GRAPH_FILE).read_bytes()).hear(cough()).probabilities.shape[1] == len(Kind)
