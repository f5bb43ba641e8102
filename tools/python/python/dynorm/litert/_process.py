"""Runs a function in a second process, since both runtimes abort on some valid models."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ._schema import text

_Result = TypeVar("_Result")

# The child finds its modules where the parent does.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_LINES_OF_THE_LOG = 3


class RuntimeFailure(Exception):
    """A runtime has refused a model, or has died of it."""


class OutOfTime(RuntimeFailure):
    """The function has limited its processor time, and has used that up."""


class _Child:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
        )

    def call(self, request: object, receive: Callable[[Any], object]) -> None:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        self._log.seek(0)
        self._log.truncate()
        try:
            pickle.dump(request, requests)
            requests.flush()
            while (answer := pickle.load(answers))[0] == "result":
                receive(answer[1])
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            if -self._process.wait() == getattr(signal, "SIGPROF", None):
                raise OutOfTime("the runtime did not finish") from None
            answer = "failure", _ending(self._process.wait())
        if answer[0] == "failure":
            self._log.seek(0)
            lines = self._log.read().splitlines()[:_LINES_OF_THE_LOG]
            cause = b" ".join(b"; ".join([answer[1].encode(), *filter(bytes.strip, lines)]).split())
            raise RuntimeFailure(text(cause))

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._log.close()


def _ending(status: int) -> str:
    cause = signal.strsignal(-status) if status < 0 else f"status {status:#x}"
    return f"the runtime crashed ({cause})"


# Starting Python takes longer than most models do, so each process keeps its child.
_children: dict[int, _Child] = {}
_lock = threading.Lock()


def run_apart(
    receive: Callable[[_Result], object],
    function: Callable[..., Iterable[_Result]],
    *arguments: Any,
) -> None:
    """Hands `receive` each result that `function` yields, or raises `RuntimeFailure`."""
    with _lock:
        if os.getpid() not in _children or not _children[os.getpid()].is_alive():
            _stop()
            _children[os.getpid()] = _Child()
        try:
            _children[os.getpid()].call((function, arguments), receive)
        except BaseException:
            # A runtime that has failed may have damaged its process.
            _stop()
            raise


@atexit.register
def _stop() -> None:
    if child := _children.pop(os.getpid(), None):
        child.stop()


def serve() -> None:
    """The child's loop. It ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a runtime prints goes to the log, and not between the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(*answer: object) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            for result in function(*arguments):
                send("result", result)
            send("done")
        except Exception as error:
            send("failure", str(error))
