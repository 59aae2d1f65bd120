"""The rules of Snakes and Ladders."""
