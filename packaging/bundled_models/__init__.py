"""Trains the models that come with Tussis. None of this is installed."""
