"""Find what a release would break in the code of a user, without running it."""
