"""Optional tools and data skip their tests on a user's machine. CI has them all, so there a missing one fails."""

import os

import pytest


def need(present, what):
    if present:
        return
    if os.environ.get("CI"):
        pytest.fail(f"CI lacks {what}")
    pytest.skip(f"needs {what}")
