"""The Players screen and its parts."""
