"""One module for each way to reduce features. Each lists its class in REDUCTIONS."""
