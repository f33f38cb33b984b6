"""The trainings that a project keeps, repeats and compares."""
