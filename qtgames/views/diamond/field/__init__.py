"""Earn Diamond's drawn field: the cave, the wand, the diamonds and the basket."""
