"""Build the index of names in real environments, and check it against them."""
