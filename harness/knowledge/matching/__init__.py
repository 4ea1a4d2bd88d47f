"""Find the cases that a pasted traceback, log or post is about."""
