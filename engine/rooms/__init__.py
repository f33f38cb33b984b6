"""What rooms, microphones and codecs do to a sound: measured in a recording, or imitated for training."""
