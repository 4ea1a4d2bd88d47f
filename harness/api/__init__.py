"""The workflows behind `harness.__all__`. They log, return frozen values, and print nothing."""

import logging

logging.getLogger("harness").addHandler(logging.NullHandler())
