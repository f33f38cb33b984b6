"""Dataset: import, audit, annotate, train and compare."""
