"""DeepSpectrum features: what an ImageNet network sees in a spectrogram."""

import numpy as np

from tussis.engine.base.arrays import Floats
from tussis.engine.features.networks.catalogue import IMAGE_NETWORKS
from tussis.engine.features.networks.network_set import NetworkSet
from tussis.engine.features.networks.spectrogram_image import spectrogram_image


class DeepSpectrumSet(NetworkSet):
    def describe(self, samples: Floats, rate: int) -> Floats:
        self.require()
        from PIL import Image

        # Each graph takes RGB bytes, and normalises them as its own weights expect.
        _, height, width, _ = self._session.input_shape()
        image = Image.fromarray(spectrogram_image(samples, rate)).resize((width, height), Image.Resampling.BICUBIC)
        return self._session.run(np.asarray(image)[np.newaxis])[0]


FEATURE_SETS = [DeepSpectrumSet(network) for network in IMAGE_NETWORKS]
