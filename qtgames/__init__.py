"""Turns your own questions into games: offline, with no account."""

__version__ = "0.2.0"
