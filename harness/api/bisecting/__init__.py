"""Find the releases in which an error begins and ends."""
