"""Answer questions about errors, names and code without running anything."""
