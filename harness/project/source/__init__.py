"""Analyse Python source code without running it."""
