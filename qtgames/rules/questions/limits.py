"""What a question and the house rules must agree on."""

MOST_OPTIONS = 6
