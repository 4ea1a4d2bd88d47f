"""Drive cells through every stage, for both the plugin and the command line."""
