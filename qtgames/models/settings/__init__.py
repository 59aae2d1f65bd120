"""The settings in force, and the language."""
