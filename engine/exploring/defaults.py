"""What the window, the commands and Python use unless told otherwise. It imports nothing, so that help is quick."""

FEATURES = "spectrum"
SIMILAR_COUNT = 20
