"""The one reader for every table, whether it came as text, as a workbook or as JSON."""
