"""One recording step: the instruction, the live plots and the buttons."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tussis.engine.audio.sketch import Sketch
from tussis.engine.base.arrays import Floats
from tussis.engine.screening.steps import RecordingStep
from tussis.engine.words.language import tr
from tussis.gui.screen.microphone import Microphone
from tussis.gui.screen.room_check import RoomCheck
from tussis.gui.screen.take import Take
from tussis.gui.widgets.basics import STRETCH, Notice, button, column, frame, label, row, set_role
from tussis.gui.widgets.sound_plots import LevelMeter, Spectrogram, Waveform

_SHORTEST_AXIS_SECONDS = 3


class StepView(QWidget):
    record_toggled = Signal()
    open_asked = Signal()
    play_asked = Signal()
    save_asked = Signal()
    analysis_asked = Signal()
    next_asked = Signal()
    skip_asked = Signal()

    def __init__(self, microphone: Microphone, room: RoomCheck) -> None:
        super().__init__()
        self._microphone = microphone
        self.live: Sketch | None = None
        self._longest_seconds = 0.0
        self.title, self._instruction, self.passage = label(role="title"), label(), label(role="large")
        self.waveform, self.spectrogram, self.meter = Waveform(), Spectrogram(), LevelMeter()
        self.notice = Notice()
        self.record_button = button(tr("&Record"), self.record_toggled.emit, toggles=True)
        self.open_button = button(tr("&Open a file…"), self.open_asked.emit)
        self.play_button = button(tr("&Play"), self.play_asked.emit)
        self.save_button = button(tr("Sa&ve recording…"), self.save_asked.emit)
        self.analyse_button = button(tr("&Analyse"), self.analysis_asked.emit)
        self.skip_button = button(tr("S&kip"), self.skip_asked.emit)
        self.next_button = button(tr("&Next"), self.next_asked.emit)
        self.record_button.setMinimumWidth(150)
        controls = row(label(tr("Level"), wrap=False), self.meter, microphone, spacing=16)
        controls.setStretch(1, 1)
        plots = column(self.waveform, self.spectrogram, controls)
        for index, share in enumerate((2, 3)):
            plots.setStretch(index, share)
        self.waveform.setMinimumHeight(50)
        self.spectrogram.setMinimumHeight(90)
        buttons = (self.record_button, self.open_button, self.play_button, self.save_button, self.analyse_button)
        layout = column(
            self.title,
            self._instruction,
            self.passage,
            frame(plots, "card", 12),
            room,
            self.notice,
            row(*buttons, STRETCH, self.skip_button, self.next_button),
        )
        layout.setStretch(3, 1)
        self.setLayout(layout)
        microphone.started.connect(self._begin_live)
        microphone.heard.connect(self._draw_live)

    def show_step(self, step: RecordingStep, take: Take | None, *, busy: bool) -> None:
        recording = self._microphone.recording
        take = None if recording else take
        usable = bool(take and take.usable)
        self._longest_seconds = step.longest_seconds
        self.title.setText(tr(step.title))
        self._instruction.setText(tr(step.instruction))
        self.passage.setText(tr(step.passage))
        self.passage.setVisible(bool(step.passage))
        self.record_button.setText(
            tr("Stop &recording") if recording else tr("&Record again") if take else tr("&Record")
        )
        self.record_button.setEnabled(recording or self._microphone.available)
        self.open_button.setEnabled(not recording)
        self.skip_button.setEnabled(not recording)
        self.next_button.setEnabled(usable)
        self.play_button.setEnabled(take is not None)
        self.save_button.setEnabled(take is not None)
        self.analyse_button.setVisible(bool(take and take.failure) and not busy)
        first = self.next_button if usable else self.record_button if self._microphone.available else self.open_button
        for each in (self.next_button, self.record_button, self.open_button):
            set_role(each, "primary" if each is first else "")
        if self.isVisible() and not busy:
            first.setFocus()
        if not recording:
            self.live = None
            self.meter.reset()
        if self.live is None:
            self._draw(take.sketch if take else None)
            self._set_axis(max(take.clip.seconds, _SHORTEST_AXIS_SECONDS) if take else step.longest_seconds)
            self._say_state(take, recording)

    def _say_state(self, take: Take | None, recording: bool) -> None:
        problems = [take.trouble, take.problem] if take else []
        problems += [] if take and take.file else [self._microphone.problem]
        if recording:
            self.notice.say(tr("Starting the microphone…"))
        elif any(problems):
            self.notice.warn(" ".join(filter(None, problems)))
        elif take and not take.usable:
            self.notice.say(tr("Analysing…"))
        elif take and take.file:
            self.notice.say(
                tr("✓  “{name}” ({seconds:.1f} s) can be used.", name=take.file.name, seconds=take.clip.seconds)
                + take.heard
            )
        elif take:
            self.notice.say(
                tr("✓  The recording ({seconds:.1f} s) can be used.", seconds=take.clip.seconds) + take.heard
            )
        else:
            self.notice.say(tr("Choose Record, or drop an audio file here. Nothing is kept unless you save it."))

    def _begin_live(self, rate: int) -> None:
        self.live = Sketch(rate, self._longest_seconds)

    def _draw_live(self, samples: Floats) -> None:
        if self.live is None:
            return
        self.meter.show_peak(float(np.abs(samples).max(initial=0)))
        if len(samples):
            self.live.extend(samples)
            for plot in (self.waveform, self.spectrogram):
                plot.grow(self.live.picture)
        clipping = tr("Too loud: the sound is clipping. Move a little further away.") if self.meter.clipping else None
        if warning := self._microphone.warning or clipping:
            self.notice.warn(warning)
        else:
            self.notice.say(tr("●  Recording. It stops by itself when it has heard enough."))

    def _draw(self, sketch: Sketch | None) -> None:
        for plot in (self.waveform, self.spectrogram):
            plot.draw(sketch.picture if sketch else None)

    def _set_axis(self, seconds: float) -> None:
        for plot in (self.waveform, self.spectrogram):
            plot.setXRange(0, seconds, padding=0.01)
