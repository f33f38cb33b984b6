"""Weights and inputs that the tests and packaging/export_networks.py both make from numpy alone."""

import math
import zlib
from pathlib import Path

import numpy as np

REFERENCES = Path(__file__).with_name("network_references")


def uniform(seed, shape):
    """Within ±1. Drawn from the bit generator, whose stream numpy keeps the same in every release."""
    count = math.prod(shape)
    bits = np.random.PCG64(zlib.crc32(seed.encode())).random_raw((count + 3) // 4).view("<i2")[:count]
    return (bits * np.float32(2**-15)).reshape(shape)


def seeded_tensor(name, shape, gain):
    """`gain` scales the variance of each kernel's output."""
    values = uniform(name, shape)
    if len(shape) == 1:
        is_scale = name.endswith((".weight", "running_var", "gamma", "moving_variance"))
        return values * np.float32(0.2) + is_scale
    # PyTorch puts a kernel's outputs on the first axis, and TensorFlow on the last.
    inputs = shape[1:] if name.endswith(".weight") else shape[:2] if "depthwise" in name else shape[:-1]
    values *= np.float32(math.sqrt(3 * gain / math.prod(inputs)))
    return values


def synthetic_images(side):
    """Noise, and coloured waves with no symmetry, as RGB bytes of shape (2, side, side, 3)."""
    row, column, channel = np.indices((side, side, 3))
    waves = abs((row * (channel + 1) + column * column // 50 + 90 * channel) % 510 - 255)
    return np.stack([127.5 + 127.5 * uniform("image", (side, side, 3)), waves]).astype(np.uint8)


def synthetic_patches():
    """Two inputs for VGGish, in the range of its log mel bands."""
    return synthetic_images(96)[:, :, :64, 0] / np.float32(32) - 4


def synthetic_mels():
    """Two inputs for Whisper, in the range of its log mel bands."""
    return synthetic_images(80)[:, :, :60, 0] / np.float32(128) - 1


def synthetic_sound(rate, seconds):
    """A rising tone in fading noise, then digital silence."""
    time = np.arange(int(rate * seconds)) / rate
    sound = 0.3 * np.sin(2 * np.pi * 1500 / seconds * time**2) + 0.5 * uniform("sound", time.shape) * np.exp(-2 * time)
    return (sound * (time < 0.8 * seconds)).astype(np.float32)
