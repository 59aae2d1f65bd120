"""Players, games and answers, in one SQLite file."""
