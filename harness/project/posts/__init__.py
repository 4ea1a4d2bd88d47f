"""Turn what a user brings into a script: a Python file, an issue's text, or a notebook."""
