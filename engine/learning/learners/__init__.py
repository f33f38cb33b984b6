"""One module for each learner. Each lists its class in LEARNERS."""
