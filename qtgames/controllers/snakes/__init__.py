"""Connects Snakes and Ladders to its screen."""
