"""Judge observations, and store, merge and compare the results."""
