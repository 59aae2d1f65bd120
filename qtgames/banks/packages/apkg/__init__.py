"""Anki's packages: a database of notes, and their pictures."""
