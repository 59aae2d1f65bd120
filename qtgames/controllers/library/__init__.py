"""The library of question banks, the import preview and the editor."""
