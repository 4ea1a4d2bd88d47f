"""Read what users write: cases, the matrix, records, locks, options and posts."""
