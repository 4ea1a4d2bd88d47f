"""The command line and the pytest plugin. They parse options, call the API and show its answer."""
