"""What Word and OpenDocument texts have in common."""
