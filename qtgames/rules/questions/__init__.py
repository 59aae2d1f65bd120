"""Asking a question: what is shown, what is right, and who has answered."""
