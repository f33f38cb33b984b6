"""Run in the peers' environment: run_timm.py MODEL WEIGHTS FOLDER THREADS. Its best batch size and layout count."""

import itertools
import sys
import time
from pathlib import Path

import numpy as np
import timm
import torch

name, weights, folder, threads = sys.argv[1:]
torch.set_num_threads(int(threads))
model = timm.create_model(name, checkpoint_path=weights).eval()
mean, std = (255 * torch.tensor(model.pretrained_cfg[key]).view(1, 3, 1, 1) for key in ("mean", "std"))
images, seconds = torch.from_numpy(np.load(Path(folder, "images.npy"))), []
for layout, size, _ in itertools.product((torch.contiguous_format, torch.channels_last), (1, 8), range(2)):
    model, started = model.to(memory_format=layout), time.perf_counter()
    with torch.inference_mode():
        batches = (
            ((each.permute(0, 3, 1, 2) - mean) / std).contiguous(memory_format=layout) for each in images.split(size)
        )
        features = torch.cat([model.forward_head(model.forward_features(each), pre_logits=True) for each in batches])
    seconds.append(time.perf_counter() - started)
np.savez(Path(folder, "timm.npz"), features=features.numpy(), seconds=min(seconds))
