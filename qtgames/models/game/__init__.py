"""What the live games share: clocks, saving and practice."""
