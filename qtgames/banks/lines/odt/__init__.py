"""Turns an OpenDocument text into lines."""
