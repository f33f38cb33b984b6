"""From a table or a public corpus to labelled recordings."""
