"""Run a script that has no case on several releases, and say how they differ."""
