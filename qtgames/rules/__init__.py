"""The games as plain Python: no Qt, no files, no clock, no global random."""
