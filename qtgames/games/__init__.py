"""One description of each game: all that the rest of the app needs to know of it. No Qt."""
