"""Connects Earn Diamond to its screen."""
