"""Looking at a dataset: its map, its odd recordings and labels, what a score rests on, and the learning curve."""
