"""The whole data folder in one zip: made daily, made on request, and restored."""
