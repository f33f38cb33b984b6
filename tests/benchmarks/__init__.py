import sys
from pathlib import Path

# For bundled_models, which is not installed.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
