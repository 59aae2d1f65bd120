"""Turns a Word document into lines."""
