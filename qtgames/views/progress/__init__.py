"""The Progress screen: what was learned, past games and high scores. Also the PDF report."""
