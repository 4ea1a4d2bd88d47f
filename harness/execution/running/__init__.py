"""Run one script in isolation and observe how it ends."""
