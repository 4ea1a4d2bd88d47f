"""Programs that run outside the harness: standard library only, Python 3.7 and later."""
