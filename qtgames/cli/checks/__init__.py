"""What `qtgames doctor` looks at."""
