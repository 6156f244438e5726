"""A process that may die. A fault or a hang costs the attempt that caused it, and nothing else."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ..._capi import PerfError
from .._fallback import summarize

Result = TypeVar("Result")

# For what a job does between its attempts.
JOB_LIMIT_S = 900


class Refusal(PerfError):
    """Why a job cannot be done, found in a way that leaves the process sound."""


class Attempts:
    """What a job tells of the steps that may kill it. After one does, the job starts again."""

    def __init__(self, connection: Connection, failures: dict[str, str]) -> None:
        self._connection, self.failures = connection, failures

    def begin(self, name: str, limit_s: float) -> bool:
        """Returns false if that step has failed. It lasts until the next, or until `end`."""
        if name in self.failures:
            return False
        self._connection.send(("attempt", name))
        signal.alarm(math.ceil(limit_s))
        return True

    def end(self) -> None:
        self._connection.send(("attempt", None))
        signal.alarm(JOB_LIMIT_S)


def _serve(connection: Connection, niceness: int) -> None:
    os.nice(niceness)
    # Ctrl-C is for the parent, and Triton prints whole kernels that fail to compile.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    while True:
        job, failures, arguments = connection.recv()
        attempts = Attempts(connection, failures)
        try:
            attempts.end()
            connection.send(("result", job(attempts, *arguments)))
        except Refusal as error:
            connection.send(("refusal", str(error)))
        except Exception as error:
            # After a fault, the device is of no more use to this process.
            connection.send(("error", summarize(error, is_cause_first=True)))
            os._exit(1)
        signal.alarm(0)


class Worker:
    def __init__(self, niceness: int = 0) -> None:
        self._niceness, self._lock, self._is_closed = niceness, threading.Lock(), False
        self._process: Any = None

    def _start(self) -> None:
        with self._lock:
            if self._is_closed:
                raise PerfError("the search has ended")
            spawn = multiprocessing.get_context("spawn")
            self._connection, other_end = spawn.Pipe()
            self._process = spawn.Process(target=_serve, args=(other_end, self._niceness))
            self._process.start()
            other_end.close()

    def _receive(self) -> tuple[str, Any]:
        with suppress(EOFError, OSError):
            return self._connection.recv()  # type: ignore[no-any-return]
        self._process.join()
        if self._process.exitcode == -signal.SIGALRM:
            return "error", "it hangs"
        return "error", f"it ends its process, with status {self._process.exitcode}"

    def run(self, job: Callable[..., Result], *arguments: Any) -> tuple[Result, dict[str, str]]:
        """Calls `job(attempts, *arguments)`. Also returns why each attempt that failed did."""
        failures: dict[str, str] = {}
        while True:
            if not self._process or not self._process.is_alive():
                self._start()
            self._connection.send((job, failures, arguments))
            suspect = None
            while (message := self._receive())[0] == "attempt":
                suspect = message[1]
            kind, value = message
            if kind == "result":
                return value, failures
            if kind == "error":
                self._process.join()
            if kind == "refusal" or suspect is None:
                raise PerfError(value)
            failures[suspect] = value

    def close(self) -> None:
        """Another thread may call it."""
        with self._lock:
            self._is_closed = True
            if self._process:
                self._process.kill()
