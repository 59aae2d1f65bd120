"""H5P activities, and the questions inside them."""
