"""A worker process: it calls the functions that `Workers` sends it, one at a time."""

import contextlib
import os
import pickle
import signal
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import IO, Any

from gemtable.core.errors import GemtableError

LENGTH = struct.Struct("!I")
READY, PROGRESS, RESULT, REFUSED, FAILED = range(5)


def packed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def answer(request: bytes, reply: Callable[[int, object], None]) -> None:
    """Make the pickled call, and reply with its progress and then its outcome."""

    def progress(*values: Any) -> None:
        reply(PROGRESS, values)

    try:
        function, arguments, reports = pickle.loads(request)
        reply(RESULT, function(*arguments, **({"progress": progress} if reports else {})))
    except GemtableError as error:
        reply(REFUSED, error)
    except BrokenPipeError:
        raise
    except Exception:
        reply(FAILED, traceback.format_exc())


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    def reply(kind: int, value: object) -> None:
        replies.write(packed((kind, value)))
        replies.flush()

    # On Windows the process that the server started may be only a launcher.
    reply(READY, os.getpid())
    while head := requests.read(LENGTH.size):
        answer(requests.read(LENGTH.unpack(head)[0]), reply)


def _die_with(server: int) -> None:
    """A bot that hangs would otherwise outlive a server that was killed.

    The server is watched itself, since on Windows `getppid` goes on naming a dead parent.
    """
    import psutil

    with contextlib.suppress(psutil.NoSuchProcess):
        process = psutil.Process(server)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)


def _give_way(niceness: int) -> None:
    import psutil

    if sys.platform == "win32":
        idle = niceness >= 15
        priority = psutil.IDLE_PRIORITY_CLASS if idle else psutil.BELOW_NORMAL_PRIORITY_CLASS
        psutil.Process().nice(priority)
    else:
        os.nice(niceness)


def main(niceness: int, server: int | None = None) -> None:
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way(niceness)
    threading.Thread(target=_die_with, args=(server or os.getppid(),), daemon=True).start()
    # What a user's bot prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        _serve(sys.stdin.buffer, replies)
    except (BrokenPipeError, struct.error):
        os._exit(1)
