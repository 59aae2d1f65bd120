"""The screen of Snakes and Ladders."""
