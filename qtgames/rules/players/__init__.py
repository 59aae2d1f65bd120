"""Who plays: seats, stored players and their prizes."""
