"""Finds the questions, options and keys in a stream of lines, by its own repeating pattern."""
