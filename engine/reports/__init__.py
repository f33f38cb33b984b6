"""Cards and reports, as text, HTML and plots."""
