"""Which names each release has. Reads the index; installs and runs nothing."""
