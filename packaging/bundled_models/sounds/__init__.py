"""Trains and measures the classifier of sounds."""
