"""Model files, their cards, and the ones that are at hand."""
