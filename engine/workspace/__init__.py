"""What a researcher does with a project: import, list, compare annotators, exchange, train and score."""
