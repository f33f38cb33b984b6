"""One module for each kind of feature set. Each lists its sets in FEATURE_SETS and is quick to import."""
