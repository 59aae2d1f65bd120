"""The screen of Earn Diamond."""
