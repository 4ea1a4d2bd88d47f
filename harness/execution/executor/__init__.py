"""Run many scripts on many targets. Every command that runs a script does so here."""
