"""The screen of Roll Two Dice, and the 3D dice of every game."""
