"""Follow a running script to its end, within its limits."""

import ast
import os
import re
import selectors
import signal
import time
from contextlib import suppress
from typing import Any

from harness.common.cancelling import raise_if_cancelled
from harness.common.errors import Blocked
from harness.common.text import without_colour
from harness.execution.launcher.cleanup import kill_group
from harness.execution.running.job import (
    IMPORT_SECONDS,
    Frame,
    Job,
    Observation,
    Raised,
    Start,
    Stop,
)
from harness.execution.running.output import Capture
from harness.execution.running.overtime import Overtime
from harness.execution.running.quoting import without_source_lines
from harness.execution.running.scratch import CHANNELS, Scratch
from harness.execution.running.shortage import Shortages
from harness.execution.running.supervised import Supervised
from harness.execution.running.tracebacks import uncaught_in

_POLL_SECONDS = 0.2
_SECONDS_TO_DIE = 30
_SECONDS_AFTER_SYMPTOM = 3
_READ_BYTES = 1 << 20


class ProcessLost(Blocked):
    """The supervisor or fork server died or froze, so how the script ended is unknown."""


class Monitor:
    """`server` is the fork server's scratch folder, if the script is its child."""

    def __init__(
        self,
        job: Job,
        scratch: Scratch,
        process: Supervised,
        start: Start,
        server: Scratch | None = None,
    ) -> None:
        self._supervisors_scratch = server or scratch
        self._job, self._scratch, self._process, self._start = job, scratch, process, start
        self._source_code = job.source_code
        self._streams = {
            name: Capture(
                job.watch_for, self._source_code, job.kept_bytes, keep_tracebacks=name == "stderr"
            )
            for name in ("stdout", "stderr")
        }
        self._shortages = Shortages(scratch.root)
        self._overtime = Overtime(job.kernel_cache, process) if job.kernel_cache else None
        self._also_raised: list[Raised] = []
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
        run = self._observation()
        if shortage := self._shortages.explain(run):
            raise Blocked(f"{self._job.script} has no verdict, since {shortage}")
        return run

    def _follow(self) -> None:
        next_check = time.monotonic() + _POLL_SECONDS
        with selectors.DefaultSelector() as selector:
            for name in CHANNELS:
                selector.register(self._scratch.pipe(name), selectors.EVENT_READ, name)
            selector.register(self._process.ending, selectors.EVENT_READ)
            denials = self._supervisors_scratch.pipe("denials")
            selector.register(denials, selectors.EVENT_READ)
            while "ended" not in self._events:
                raise_if_cancelled()
                for key, _ in selector.select(_POLL_SECONDS):
                    if key.fd == denials:
                        self._supervisors_scratch.read_denials()
                    elif key.data:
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
        if event["event"] == "also raised":
            self._also_raised.append(self._raised(event))
        self._events[event["event"]] = event
        self._times[event["event"]] = time.monotonic()

    def _supervisor_ended(self) -> None:
        output = self._process.ending.read().decode(errors="replace").strip()
        if self._start == "forked" or not re.fullmatch(r"-?\d+ \d+", output):
            cause = output.rpartition("\n")[2] or "its supervisor was killed"
            raise ProcessLost(f"{self._job.script} could not be run: {cause}")
        self._read("events")
        code, peak = map(int, output.split())
        self._note({"event": "ended", "code": code, "peak": peak})

    def _enforce_limits(self) -> None:
        now = time.monotonic()
        self._shortages.sample()
        if self._process.was_killed:
            raise ProcessLost(f"{self._job.script} could not be run: its supervisor was killed")
        if self._stopped:
            if now > self._times["stopped"] + _SECONDS_TO_DIE:
                raise ProcessLost(f"{self._job.script} was killed, and its end was never reported")
            return
        waiting = "started" not in self._events or "importing" in self._events
        if waiting and "imported" not in self._events:
            if now > self._times["launched"] + IMPORT_SECONDS and not self._has_overtime(now):
                self._stopped = "import timeout"
        elif now > self._clock_start() + self._job.timeout and not self._has_overtime(now):
            self._stopped = "timeout"
        elif any(self._job.stop_at in stream.printed for stream in self._streams.values()):
            waited = now - self._times.setdefault("symptom", now)
            self._stopped = "symptom" if waited > _SECONDS_AFTER_SYMPTOM else None
        if self._process.uses_more_than(self._job.memory):
            self._stopped = "memory limit"
        if self._stopped:
            self._times["stopped"] = now
            self._kill()

    def _has_overtime(self, now: float) -> bool:
        return self._overtime is not None and self._overtime.allows(now)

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
        raised = self._raised(self._events["raised"]) if "raised" in self._events else None
        elsewhere = uncaught_in(
            self._streams["stderr"].tracebacks, self._job.script, self._source_code
        )
        return Observation(
            start=self._start,
            exit_code=code if code >= 0 else None,
            signal=_signal_name(-code) if code < 0 and not stopped else None,
            stopped=stopped,
            raised=raised,
            also_raised=(*self._also_raised, *elsewhere),
            stdout=stdout,
            stderr=stderr,
            printed=self._streams["stdout"].printed | self._streams["stderr"].printed,
            seconds=max(self._times["ended"] - self._clock_start(), 0),
            import_seconds=self._clock_start() - self._times["launched"],
            version=self._events.get("imported", {}).get("version"),
            device=self._events.get("device", {}).get("device"),
            peak_memory=self._events["ended"].get("peak", 0),
            covered=self._events.get("sandbox", {}).get("covered", False),
            watched=self._events.get("sandbox", {}).get("watched", False),
            edited=self._events["ended"].get("edited", False),
            compiled=self._overtime is not None and self._overtime.compiled,
        )

    def _raised(self, event: dict[str, Any]) -> Raised:
        text = without_source_lines(without_colour(event["text"]), self._source_code)
        return Raised(tuple(event["types"]), text, tuple(map(Frame._make, event["frames"])))


def _signal_name(number: int) -> str:
    return signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"
