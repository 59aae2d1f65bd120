"""The banks that can be played, and one that is being edited."""
