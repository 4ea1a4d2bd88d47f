"""Analyse Python source without running it. Every command that reads a script does it here."""
