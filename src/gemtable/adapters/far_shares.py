"""Shares of a batch in processes of their own, which write into memory that all of them map."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from gemtable.adapters.shares import Plan, Share
from gemtable.core.errors import BadSetup
from gemtable.core.text import Message

_ALERT_SECONDS = 0.0005
"""How long a process polls for a message before it sleeps. Waking costs a tenth of a step."""
_NAP_SECONDS = 0.2
"""How often a sleeping process looks whether the other is still there."""


def process_context() -> Any:
    """Forking starts at once and needs no `__main__` guard, but is safe only without threads."""
    import multiprocessing

    can_fork = sys.platform == "linux" and threading.active_count() == 1
    return multiprocessing.get_context("fork" if can_fork else "spawn")


class _Line:
    """Carries one message at a time, one way. The usual one, None, only rings a bell."""

    def __init__(self, context: Any) -> None:
        self._bell = context.Semaphore(0)
        self._in_pipe = context.RawValue("B")
        self.reader, self.writer = context.Pipe(duplex=False)

    def send(self, message: object) -> None:
        self._in_pipe.value = message is not None
        self._bell.release()
        if message is not None:
            self.writer.send(message)

    def receive(self, sender_lives: Callable[[], bool]) -> Any:
        """The message, or EOFError if its sender is gone."""
        until = time.perf_counter() + _ALERT_SECONDS
        while not self._bell.acquire(time.perf_counter() > until, _NAP_SECONDS):
            if time.perf_counter() > until and not sender_lives():
                raise EOFError
        return self.reader.recv() if self._in_pipe.value else None


class FarShare:
    """`ask` names a method of `Share`, and `answer` waits for it."""

    def __init__(self, context: Any, plan: Plan, memory: Any, numbers: range) -> None:
        self._requests, self._replies = _Line(context), _Line(context)
        work = self._requests, self._replies, plan, memory, numbers
        self._process = context.Process(target=_serve, args=work, daemon=True)
        self._process.start()
        self._replies.writer.close()
        self._unanswered = False

    def ask(self, method: str, *arguments: object) -> None:
        if self._unanswered:  # after Ctrl-C
            self.answer()
        if self._process.exitcode is None:
            self._requests.send(None if method == "step" else (method, arguments))
        self._unanswered = True

    def answer(self) -> Any:
        """What the method returned, or the exception that it raised."""
        try:
            reply = self._replies.receive(self._process.is_alive)
        except EOFError:
            reply = BadSetup(Message("adapters.worker_died"))
        self._unanswered = False
        return reply

    def close(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(requests: _Line, replies: _Line, plan: Plan, memory: Any, numbers: range) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it."""
    import multiprocessing

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None
    share = Share(plan, memory, numbers)
    while True:
        try:
            method, arguments = requests.receive(parent.is_alive) or ("step", ())
        except EOFError:
            return
        try:
            reply = getattr(share, method)(*arguments)
        except Exception as error:
            reply = error
        replies.send(reply)
