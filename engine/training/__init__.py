"""From a dataset and a recipe to a model with its card."""
