"""Run the cases on new releases and builds, say what changed, and adopt the releases."""
