"""The commands and the terminal dice. Qt is imported only to open a window."""
