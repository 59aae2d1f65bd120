"""The rules of Earn Diamond."""
