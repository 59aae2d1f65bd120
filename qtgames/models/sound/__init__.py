"""Sound effects and reading aloud."""
