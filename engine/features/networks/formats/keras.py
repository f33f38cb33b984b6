"""Keras's HDF5 weight files."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def read_tensors(path: Path) -> dict[str, NDArray[Any]]:
    """Named like "3/gamma". Keras matches layers by their order among those with weights, not by their names."""
    import h5py

    tensors = {}
    with h5py.File(path, "r") as file:
        layers = [file[name] for name in file.attrs["layer_names"] if len(file[name].attrs["weight_names"])]
        for position, layer in enumerate(layers):
            for name in layer.attrs["weight_names"]:
                role = layer[name].name.rpartition("/")[2].partition(":")[0]
                tensors[f"{position}/{role}"] = np.asarray(layer[name])
    return tensors
