"""Run a command as it would run on a host that offers less: `hosts.py LACKS COMMAND...`.

The kernel itself refuses the calls, as it does under a container's seccomp profile.
"""

import errno
import os
import sys

from harness.execution.launcher import seccomp
from harness.execution.launcher.libc import call

_REFUSALS = {
    "namespaces": {"unshare": seccomp.failing_with(errno.EPERM)},
    "landlock": {"landlock_create_ruleset": seccomp.failing_with(errno.ENOSYS)},
    # A process can have only one listener, as under WSL 2. Nothing here makes this call.
    "listener": {"removexattrat": seccomp.ASK},
}


def lacking(*features):
    return [sys.executable, __file__, ",".join(features)]


PLAIN_USER = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]

if __name__ == "__main__":
    lacks = sys.argv[1].split(",")
    call("prctl", 38, 1, 0, 0, 0)
    listener = seccomp.install({n: a for feature in lacks for n, a in _REFUSALS[feature].items()})
    os.set_inheritable(listener, True)
    os.execvp(sys.argv[2], sys.argv[2:])
