"""Turns a theme file into the window's style, and gives drawn widgets their colours."""
