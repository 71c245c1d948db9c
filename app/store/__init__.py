"""A run: a folder with one SQLite file."""
