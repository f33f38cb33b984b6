"""The window: shows state and forwards intent to the engine."""
