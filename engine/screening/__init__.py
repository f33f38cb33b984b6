"""From a clip to a calibrated result."""
