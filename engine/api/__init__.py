"""What `import tussis` offers, and what the commands and the window call. Each module loads only what it needs."""
