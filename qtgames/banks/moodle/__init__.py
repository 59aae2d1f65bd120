"""Moodle XML and GIFT, which hold the same kinds of question in two spellings."""
