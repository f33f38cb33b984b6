"""Models: what each one was trained on, and how good it is."""
