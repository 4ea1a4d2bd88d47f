"""Run a release's own examples on two releases, and say which functions changed."""
