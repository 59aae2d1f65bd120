"""What the controllers of all games share."""
