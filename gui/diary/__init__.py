"""Diary: count coughs over nights and days, and see whether they get fewer."""
