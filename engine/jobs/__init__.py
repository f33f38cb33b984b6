"""Running long work: progress, cancellation, resuming and clusters."""
