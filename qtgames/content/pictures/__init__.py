"""Pictures: made fit to show, and kept once each."""
