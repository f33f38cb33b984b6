"""Remakes the graphs in resources/networks and the tests' reference outputs. docs/features.md lists what it needs."""

import argparse
import importlib
import sys
from pathlib import Path

_EXPORTERS = {"vggish": "from_slim", "nasnet-mobile": "from_keras", "whisper-tiny": "from_whisper"}


def main() -> None:
    sys.path.append(str(Path(__file__).resolve().parents[1]))
    from tussis.engine.features.networks.catalogue import NETWORKS

    timm_networks = [name for name in NETWORKS if name not in _EXPORTERS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=["timm", *NETWORKS], help="networks, or timm for all of timm's")
    for choice in parser.parse_args().names:
        for name in timm_networks if choice == "timm" else [choice]:
            # Imported late, because PyTorch and TensorFlow need not share an environment.
            importlib.import_module(f"network_export.{_EXPORTERS.get(name, 'from_timm')}").export(NETWORKS[name])
            print(f"Exported {name}", flush=True)


if __name__ == "__main__":
    main()
