"""From prepared samples to numbers."""
