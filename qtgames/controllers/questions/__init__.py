"""Asks a question on the screen, in any game."""
