"""How often someone coughs, in a file of any length or in live audio."""
