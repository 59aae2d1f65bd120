"""Boards: the one being edited, its odds, and the one being chosen."""
