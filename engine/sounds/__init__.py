"""Which sound a recording holds, where, and in what band."""
