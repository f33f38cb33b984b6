"""The error that users are meant to read."""


class TussisError(Exception):
    """Something the user can put right. The message names the file or setting, and the cause."""
