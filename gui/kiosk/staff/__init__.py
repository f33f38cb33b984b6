"""What lies behind the staff PIN."""
