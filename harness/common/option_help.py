"""The options that pytest takes with a --repro- prefix and the commands take without."""

HELP: dict[str, tuple[str | None, str]] = {
    "env": (
        "NAME",
        "The environments to use: a name such as paddle-3.3.1, a pattern such as 'paddle-3.*', "
        "or one of latest, reported, all and current. Repeatable.",
    ),
    "device": ("NAME", "The device to use: cpu (the default), gpu, ascend or all. Repeatable."),
    "python": ("PATH", "The interpreter of the environment `current`; by default the active one."),
    "matrix": ("FILE", "The matrix; by default the nearest matrix.yaml upwards, else the shipped."),
    "records": ("DIR", "Keep your own records here. They win over those beside the cases."),
    "results": ("FILE", "Also write this run's results to this file."),
    "reports": ("DIR", "Write runs/ and index.html to this folder; by default reports/."),
    "shard": ("I/N", "Run only the I-th of N parts of the cells, which take equally long."),
    "fresh": (None, "Start every script in a new interpreter, instead of forking it."),
    "changed": (None, "Run only the cells for which something changed since they last passed."),
    "disruptive": (None, "Also run the cases that take up a whole device."),
    "allow_write": ("PATH", "Let scripts write to this folder or file too. Repeatable."),
    "allow_network": (None, "Let code that was taken from a post use the network."),
    "no_sandbox": (None, "Do not confine scripts. They can then change and delete your files."),
}
"""Each option's placeholder, or None for a flag, and its help."""
REPEATABLE = ("env", "device", "allow_write")
SANDBOX = ("allow_write", "allow_network", "no_sandbox")
