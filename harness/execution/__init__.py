"""Run a script in an environment, confined, and observe it."""
