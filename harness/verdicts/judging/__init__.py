"""Turn observations into verdicts. Nothing here has side effects."""
