"""The real window records through PortAudio from a virtual microphone."""

import csv
import signal

import numpy as np
import pytest

from tests import rooms
from tests.engine.sounds.synthetic import cough, vowel
from tests.sounds import write
from tussis.engine.audio.clip import Clip
from tussis.engine.audio.files import read_clip
from tussis.engine.projects.region_files import read_regions


@pytest.fixture
def window(microphone, open_window):
    return open_window()


@pytest.fixture
def start(window, qtbot):
    def begin():
        view = window.screen_page.step_view
        with qtbot.waitSignal(window.screen_page.microphone.heard, check_params_cb=len, timeout=10_000):
            view.record_button.click()
        return view

    return begin


@pytest.fixture
def record(window, start, microphone, qtbot, settle, tmp_path):
    def play_into_it(sound, clip):
        view = start()
        player = microphone.play(write(tmp_path / "played.wav", clip))
        qtbot.waitUntil(lambda: view.meter.level > 0.5, timeout=10_000)
        qtbot.waitUntil(lambda: bool(np.abs(view.waveform.picture.extremes).max() > 0.02), timeout=10_000)
        assert view.spectrogram.picture is not None
        # Nobody presses Stop, and the time limit is not waited for.
        qtbot.waitUntil(lambda: not window.screen_page.microphone.recording, timeout=20_000)
        assert window.screen_page.takes[sound].clip.seconds < clip.seconds + 2.5
        view.record_button.click()
        assert not window.screen_page.microphone.recording, "a late press of Stop recorded over it"
        player.wait()
        settle(window)
        assert "can be used" in view.notice.text()
        return view.notice.text()

    return play_into_it


def whole_visit(window, record, settle, saving_as, cli, tmp_path, cough_clip, vowel_clip):
    page, notices = window.screen_page, {}
    for sound, clip in (("cough", cough_clip), ("vowel", vowel_clip)):
        notices[sound] = record(sound, clip)
        saving_as(tmp_path / f"{sound}.wav")
        page.step_view.save_button.click()
        settle(window)
        page.step_view.next_button.click()
    page.symptoms_view.skip_button.click()
    assert page.result_view.isVisible()
    assert [result.card.condition for result in page.result_view.results] == ["covid", "cold"]
    cli("count", tmp_path / "cough.wav", "--events", tmp_path / "coughs.txt")
    assert notices["cough"].endswith(f" Coughs heard: {len(read_regions(tmp_path / 'coughs.txt'))}.")
    assert "Coughs" not in notices["vowel"]
    for card in page.result_view.cards:
        result, name = card.conclusion.sound, card.conclusion.condition
        assert " in 100" in card.meaning.text()
        assert str(result.card.evaluation.headline.auc) in card.figures.text()
        cli("screen", tmp_path / f"{result.card.sound}.wav", "--out", tmp_path / "r.csv")
        with (tmp_path / "r.csv").open() as file:
            [row] = csv.DictReader(file)
        assert (float(row[name]), float(row[f"{name}_score"])) == (result.likelihood({}).probability, result.score)


def test_a_visit_gives_the_numbers_of_the_command_line(window, record, settle, saving_as, cli, tmp_path):
    played = read_clip(write(tmp_path / "16-bit.wav", vowel()))
    whole_visit(window, record, settle, saving_as, cli, tmp_path, cough(rate=48000), played)
    assert played.samples.tobytes() in read_clip(tmp_path / "vowel.wav").samples.tobytes()


def test_a_real_cough_and_vowel_in_a_noisy_room_give_both_likelihoods(
    unheard, window, record, settle, saving_as, cli, tmp_path
):
    # Short, so that the time limit does not come first.
    real = next(each.clip for each in unheard("Coswara heavy coughs") if 3 < each.clip.seconds < 6)
    clips = [
        rooms.noisy(30, rooms.living_room(each.at_rate(48_000))) for each in (real, unheard("Coswara vowels")[0].clip)
    ]
    whole_visit(window, record, settle, saving_as, cli, tmp_path, *clips)
    assert all("Inconclusive" in card.band.text() for card in window.screen_page.result_view.cards)


def test_the_room_is_judged_before_recording(window, microphone, qtbot, tmp_path):
    room = window.screen_page.room
    for level, verdict in ((0.1, "too loud"), (0.001, "quiet enough")):
        noise = np.random.default_rng(0).normal(0, level, 10 * 48_000).astype(np.float32)
        player = microphone.play(write(tmp_path / "room.wav", Clip(noise, 48_000)))
        room.again_button.click()
        qtbot.waitUntil(lambda verdict=verdict: verdict in room.verdict.text(), timeout=10_000)
        player.kill()
        player.wait()
    assert room.isVisible()
    assert not window.screen_page.takes


@pytest.mark.parametrize("leave", ["place", "step", "time"])
def test_the_room_check_lets_go_of_the_microphone(window, microphone, qtbot, leave):
    page = window.screen_page
    qtbot.waitUntil(lambda: bool(microphone.control("list", "short", "source-outputs")), timeout=10_000)
    assert "Listening to the room" in page.room.verdict.text()
    {"place": lambda: window.go_to("Models"), "step": lambda: page.go_to(2), "time": page.room._patience.timeout.emit}[
        leave
    ]()
    qtbot.waitUntil(lambda: not microphone.control("list", "short", "source-outputs"), timeout=10_000)
    assert "Listening" not in page.room.verdict.text()


def test_clipping_warns_live_and_the_take_gets_no_number(window, start, microphone, qtbot, settle, tmp_path):
    view = start()
    player = microphone.play(write(tmp_path / "loud.wav", Clip((vowel(seconds=1).samples * 9).clip(-1, 1), 48000)))
    qtbot.waitUntil(lambda: "clipping" in view.notice.text() and player.poll() is not None, timeout=10_000)
    view.record_button.click()
    settle(window)
    assert "too loud" in view.notice.text()
    assert not view.next_button.isEnabled()


def test_a_muted_microphone_is_explained(start, qtbot):
    view = start()
    qtbot.waitUntil(lambda: "privacy settings" in view.notice.text(), timeout=10_000)
    assert view.record_button.text() == "Stop &recording"


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["unplugged", "frozen"])
def test_a_lost_microphone_is_noticed_and_the_take_kept(window, start, microphone, qtbot, settle, tmp_path, fault):
    view = start()
    player = microphone.play(write(tmp_path / "a.wav", cough(rate=48000)))
    qtbot.waitUntil(lambda: player.poll() is not None, timeout=10_000)
    microphone.server.send_signal(fault)
    qtbot.waitUntil(lambda: "stopped answering" in view.notice.text(), timeout=10_000)
    settle(window)
    microphone.server.kill()
    assert window.screen_page.takes["cough"].usable


def test_a_take_can_be_replayed(window, start, qtbot, settle, tmp_path):
    import sounddevice

    window.screen_page.open_file(write(tmp_path / "a.wav", cough()))
    settle(window)
    window.screen_page.step_view.play_button.click()
    qtbot.waitUntil(lambda: window.state.audio.idle)
    assert sounddevice.get_stream().active


def test_leaving_the_place_stops_the_recording(window, start):
    start()
    window.go_to("Models")
    assert not window.screen_page.microphone.recording


def test_new_models_during_a_recording_leave_each_sound_in_its_step(microphone, open_window, qtbot, settle, tmp_path):
    window = open_window()
    page = window.screen_page
    page.open_file(path := write(tmp_path / "cough.wav", cough()))
    window.state.reload_models()
    settle(window)
    page.go_to(1)
    with qtbot.waitSignal(page.microphone.started, timeout=10_000):
        page.step_view.record_toggled.emit()
    window.state.reload_models()
    qtbot.wait(200)
    page.step_view.record_toggled.emit()
    settle(window)
    assert {sound: take.file for sound, take in page.takes.items()} == {"cough": path, "vowel": None}
