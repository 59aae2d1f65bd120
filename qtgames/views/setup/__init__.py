"""The set-up screen and its parts."""
