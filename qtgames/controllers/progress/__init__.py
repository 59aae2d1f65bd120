"""The Progress screen and its exports."""
