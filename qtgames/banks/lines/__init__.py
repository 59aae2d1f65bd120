"""Turns text, Markdown, web pages, Word, ODT and PDF into one stream of lines."""
