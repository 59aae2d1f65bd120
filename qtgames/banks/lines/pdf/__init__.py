"""Turns the pages of a PDF into lines. All but `document.py` runs in a child process."""
