"""Turns your own questions into games: offline, with no account."""

__version__ = "0.1.0"
