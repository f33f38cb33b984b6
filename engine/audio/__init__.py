"""From a microphone or a file to a checked, prepared clip."""
