"""Folders, safe writing, caches and settings."""
