"""Quizzes that come in a zip: QTI, H5P, Anki, and a question file with its pictures."""
