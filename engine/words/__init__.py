"""Translation, and the texts that cards store."""
