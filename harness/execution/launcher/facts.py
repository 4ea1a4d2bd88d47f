"""How the walker writes down a release, and the index reads it.

A release is a set of nodes, each a map of facts. A module's node has its import name, and a class
or function's has `module:name`. A member's fact is under its own name, and holds a node's name, a
method's parameters, OPAQUE or UNSURE.
"""

VERSION = 1
"""Raise it when the walker would say something else of the same release."""

OPAQUE = "-"
"""It is there, and was not looked into."""
UNSURE = "?"
"""It may be there: it did not import, was not tried, or is set only by some code."""
SUBMODULE = "/"
"""Before a submodule's name. An attribute of the same name can be something else."""

KIND = ":kind"
MODULE, CLASS, FUNCTION = "module", "class", "function"
BASES = ":bases"
"""In lookup order, with commas between."""
METACLASS = ":metaclass"
TAKES = ":takes"
"""Parameters, as `(a,b,*,c,?d,**)`. A decorator may accept `d`, and `**` may accept anything."""
DYNAMIC = ":dynamic"
"""It makes up attributes when they are asked for."""
LATE = ":late"
"""A module that importing its top-level package does not load."""
