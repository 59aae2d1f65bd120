"""Boards, records and settings on disk. No Qt."""
