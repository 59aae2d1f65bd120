"""A board's exact odds, and the board generator: no Qt, no shared state, numpy on first use."""
