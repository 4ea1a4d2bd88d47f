"""Shrink a script while it keeps failing in the same way."""
