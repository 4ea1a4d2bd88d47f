"""The part of the pytest plugin that is loaded only once a case is met."""
