"""A researcher's project: its store, and what is done with it."""
