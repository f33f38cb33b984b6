"""From held-out scores to figures with intervals."""
