"""Screen: record, analyse, and read the result."""
