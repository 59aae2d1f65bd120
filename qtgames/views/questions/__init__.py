"""A question as players see it."""
