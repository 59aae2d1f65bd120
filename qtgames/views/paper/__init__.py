"""Snakes and Ladders on paper."""
