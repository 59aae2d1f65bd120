"""Gets a workbook's cells as their author saw them."""
