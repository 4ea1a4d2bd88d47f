"""Follow a running script to its end, within its limits."""

import ast
import os
import selectors
import signal
import time
from contextlib import suppress
from typing import Any

from harness.errors import Blocked
from harness.launcher.cleanup import kill_group
from harness.running.job import IMPORT_SECONDS, Job, Observation, Raised, Start, Stop
from harness.running.output import Capture, without_source_lines
from harness.running.scratch import CHANNELS, Scratch
from harness.running.supervised import Supervised
from harness.text import without_colour

_POLL_SECONDS = 0.2
_SECONDS_TO_DIE = 30
_READ_BYTES = 1 << 20


class ProcessLost(Blocked):
    """The supervisor or fork server died or froze, so how the script ended is unknown."""


class Monitor:
    def __init__(self, job: Job, scratch: Scratch, process: Supervised, start: Start) -> None:
        self._job, self._scratch, self._process, self._start = job, scratch, process, start
        self._streams = {n: Capture(job.watch_for, job.source_code) for n in ("stdout", "stderr")}
        self._events: dict[str, dict[str, Any]] = {}
        self._times = {"launched": time.monotonic()}
        self._unfinished_event = b""
        self._stopped: Stop | None = None

    def until_ended(self) -> Observation:
        try:
            self._follow()
        except BaseException:
            self._kill()
            raise
        return self._observation()

    def _follow(self) -> None:
        next_check = time.monotonic() + _POLL_SECONDS
        with selectors.DefaultSelector() as selector:
            for name in CHANNELS:
                selector.register(self._scratch.pipe(name), selectors.EVENT_READ, name)
            selector.register(self._process.ending, selectors.EVENT_READ)
            while "ended" not in self._events:
                for key, _ in selector.select(_POLL_SECONDS):
                    if key.data:
                        self._read(key.data)
                    else:
                        self._supervisor_ended()
                if time.monotonic() >= next_check and "ended" not in self._events:
                    self._enforce_limits()
                    next_check = time.monotonic() + _POLL_SECONDS
        for name in CHANNELS:
            self._read(name)  # one read empties a pipe whose writers are gone

    def _read(self, channel: str) -> None:
        try:
            data = os.read(self._scratch.pipe(channel), _READ_BYTES)
        except BlockingIOError:
            return
        if channel in self._streams:
            self._streams[channel].feed(data)
            return
        *lines, self._unfinished_event = (self._unfinished_event + data).split(b"\n")
        for line in filter(None, lines):
            with suppress(SyntaxError, ValueError):  # cut short by a kill
                self._note(ast.literal_eval(line.decode()))

    def _note(self, event: dict[str, Any]) -> None:
        self._events[event["event"]] = event
        self._times[event["event"]] = time.monotonic()

    def _supervisor_ended(self) -> None:
        said = self._process.ending.read().decode(errors="replace").strip()
        if self._start == "forked" or not said.lstrip("-").isdigit():
            cause = said.rpartition("\n")[2] or "its supervisor was killed"
            raise ProcessLost(f"{self._job.script} could not be run: {cause}")
        self._read("events")
        self._note({"event": "ended", "code": int(said)})

    def _enforce_limits(self) -> None:
        now = time.monotonic()
        if self._stopped:
            if now > self._times["stopped"] + _SECONDS_TO_DIE:
                raise ProcessLost(f"{self._job.script} was killed, and its end was never reported")
            return
        waiting = "started" not in self._events or "importing" in self._events
        if waiting and "imported" not in self._events:
            if now > self._times["launched"] + IMPORT_SECONDS:
                self._stopped = "import timeout"
        elif now > self._clock_start() + self._job.timeout:
            self._stopped = "timeout"
        if self._process.memory() > self._job.memory:
            self._stopped = "memory limit"
        if self._stopped:
            self._times["stopped"] = now
            self._kill()

    def _clock_start(self) -> float:
        return self._times.get("imported") or self._times.get("started") or self._times["launched"]

    def _kill(self) -> None:
        if "started" in self._events:
            kill_group(self._events["started"]["pid"])
        else:
            self._process.stop()

    def _observation(self) -> Observation:
        code = self._events["ended"]["code"]
        # It may have ended by itself just before the kill arrived.
        stopped = self._stopped if code == -signal.SIGKILL else None
        stdout, stderr = (stream.finish() for stream in self._streams.values())
        raised = None
        if event := self._events.get("raised"):
            text = without_source_lines(without_colour(event["text"]), self._job.source_code)
            raised = Raised(tuple(event["types"]), text)
        return Observation(
            start=self._start,
            exit_code=code if code >= 0 else None,
            signal=_signal_name(-code) if code < 0 and not stopped else None,
            stopped=stopped,
            raised=raised,
            stdout=stdout,
            stderr=stderr,
            printed=self._streams["stdout"].printed | self._streams["stderr"].printed,
            seconds=max(self._times["ended"] - self._clock_start(), 0),
            import_seconds=self._clock_start() - self._times["launched"],
            version=self._events.get("imported", {}).get("version"),
            device=self._events.get("device", {}).get("device"),
        )


def _signal_name(number: int) -> str:
    return signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
