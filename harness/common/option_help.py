"""The options that pytest takes with a --repro- prefix and the commands take without."""

HELP: dict[str, tuple[str | None, str]] = {
    "env": (
        "NAME",
        "An environment such as paddle-3.3.1, a pattern such as 'paddle-3.*', or latest, "
        "reported, all or current. Repeatable.",
    ),
    "device": ("NAME", "cpu (the default), gpu, ascend or all. Repeatable."),
    "python": ("PATH", "The interpreter for `current`; by default the active one."),
    "matrix": ("FILE", "By default the nearest matrix.yaml upwards, else the shipped one."),
    "records": ("DIR", "Keep this site's records here instead of beside the cases."),
    "results": ("FILE", "Also write this run's results to this file."),
    "reports": ("DIR", "Where runs/ and index.html go; by default reports/."),
    "shard": ("I/N", "Run only the I-th of N shares of the cells, balanced by time."),
    "fresh": (None, "Start every script in a new interpreter."),
    "changed": (None, "Only cells for which something has changed since their last pass here."),
    "disruptive": (None, "Also run cases that take a whole device."),
    "allow_write": ("PATH", "Let scripts write to this folder or file too. Repeatable."),
    "allow_network": (None, "Let code that was taken from a post use the network."),
    "no_sandbox": (None, "Do not confine scripts. They can then change and delete your files."),
}
"""Each option's placeholder, or None for a flag, and its help."""
REPEATABLE = ("env", "device", "allow_write")
SANDBOX = ("allow_write", "allow_network", "no_sandbox")
