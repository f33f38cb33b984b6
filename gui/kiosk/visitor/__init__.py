"""What a visitor sees and hears."""
