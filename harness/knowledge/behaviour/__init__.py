"""Say how functions changed between releases, from stored measurements."""
