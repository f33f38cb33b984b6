"""Short-time spectra in numpy alone, because librosa takes seconds to start."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.arrays import Floats


def magnitudes(samples: Floats, window: int, hop: int, fft_size: int) -> Floats:
    """One row a frame: periodic Hann, no centring. A sound shorter than one window is padded."""
    padded = np.pad(samples, (0, max(0, window - len(samples))))
    frames = sliding_window_view(padded, window)[::hop]
    return np.abs(np.fft.rfft(frames * np.hanning(window + 1)[:-1], fft_size))


def triangles(bins: Floats, edges: Floats) -> Floats:
    """Weights of shape (bins, bands). Band i rises from edge i to 1 at edge i + 1, and ends at edge i + 2."""
    bands = [np.interp(bins, edges[band : band + 3], (0, 1, 0)) for band in range(len(edges) - 2)]
    return np.stack(bands, axis=1)
