import numpy as np
import pytest

from tests.sounds import cough
from tussis.engine.audio.sketch import Sketch
from tussis.gui.widgets.sound_plots import Spectrogram, Waveform


@pytest.mark.parametrize("kind", [Waveform, Spectrogram])
@pytest.mark.parametrize("seconds", [2, 10, 60])
def test_a_plot_that_grew_shows_what_one_drawn_at_once_does(themed, qtbot, kind, seconds):
    def on_screen():
        qtbot.wait(30)
        image = plot.screen().grabWindow(plot.winId()).toImage()
        return np.array(image.constBits()).reshape(-1, 4).astype(int)

    plot, clip, sketch = kind(), cough(), Sketch(16000, seconds)
    qtbot.addWidget(plot)
    plot.resize(700, 200)
    plot.setXRange(0, seconds)
    with qtbot.waitExposed(plot):
        plot.show()
    empty = on_screen()
    for block in np.array_split(clip.samples, 100):
        sketch.extend(block)
        plot.grow(sketch.picture)
        qtbot.wait(2)
    grown = on_screen()
    plot.draw(sketch.picture)
    whole = on_screen()
    assert np.abs(grown - whole).sum() < 0.1 * np.abs(empty - whole).sum()
