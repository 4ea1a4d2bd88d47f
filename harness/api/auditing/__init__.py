"""Test the cases themselves."""
