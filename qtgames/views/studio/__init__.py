"""The Board studio, and the choosing of a board."""
