"""A person's cough diary: when they coughed, when it was listening, and what they noted. It holds no audio."""
