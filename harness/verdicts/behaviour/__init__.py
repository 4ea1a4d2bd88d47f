"""Compare what the same examples do on two releases."""
