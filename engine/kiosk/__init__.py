"""An unattended screening station, apart from its screen."""
