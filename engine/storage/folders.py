"""Where Tussis keeps things."""

import os
from pathlib import Path

import platformdirs

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def data_folder() -> Path:
    """Settings, installed models and fetched networks."""
    return Path(os.environ.get("TUSSIS_DATA") or platformdirs.user_data_path("tussis", appauthor=False))


def cache_folder() -> Path:
    """Whatever training can compute again. Screening never writes here."""
    return Path(os.environ.get("TUSSIS_CACHE") or platformdirs.user_cache_path("tussis", appauthor=False))
