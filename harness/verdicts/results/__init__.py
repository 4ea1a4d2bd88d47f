"""Store, merge and compare results."""
