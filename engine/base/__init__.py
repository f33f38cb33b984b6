"""Errors, types and helpers that know nothing of sound, files or language."""
