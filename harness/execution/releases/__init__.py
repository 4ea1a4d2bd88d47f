"""Find the releases and development builds that the matrix does not list."""
