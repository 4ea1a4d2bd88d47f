"""How the walker writes down a release, and the index reads it.

A release is a set of nodes, each a map of facts. A module's node has its import name, and a class
or function's has `module:name`. A member's fact is under its own name, and holds a node's name, a
method's parameters, OPAQUE or UNSURE.
"""

VERSION = 2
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
SIGNATURE = ":signature"
"""Parameters in order, with defaults: `(a,b=1,*rest,c=?,d=None|0,**more)`.

A default is percent-encoded text, or UNSURE. After each `|` comes something that it stands for: the
value of an enum's member, or what the code puts in the place of None. The marks below can come
before the parameters. A method's signature is in its class's node, under this key, a colon and the
method's name. Walker 1 wrote no signatures.
"""
TAKES_SELF = ":self"
"""A call on the class, and not on an instance, passes the instance first."""
DECLARED = ":declared"
"""The code takes any arguments, and this is what its `__signature__` says of them."""
REARRANGED = ":rearranged"
"""A decorator looks at the positional arguments, so it may accept them in another order too."""
SAME_AS = ":same:"
"""Before a method's name. It holds the node of the module's function that the method is."""
EXPORTS = ":all"
"""A module's `__all__`, as `(a,b)`."""
DYNAMIC = ":dynamic"
"""It makes up attributes when they are asked for."""
LATE = ":late"
"""A module that importing its top-level package does not load."""
