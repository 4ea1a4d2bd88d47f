"""Provide the environment that a cell runs in."""
