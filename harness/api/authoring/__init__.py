"""Check, start and export cases."""
