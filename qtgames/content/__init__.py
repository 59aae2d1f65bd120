"""What questions show besides words, and how it is found, kept and read aloud."""
