"""A worker process: it calls the functions that `Workers` sends it, one at a time."""

import os
import pickle
import signal
import struct
import sys
import threading
import time
import traceback
from typing import IO, Any

from gemtable.core.errors import GemtableError

LENGTH = struct.Struct("!I")
READY, PROGRESS, RESULT, REFUSED, FAILED = range(5)


def packed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    def reply(kind: int, value: object) -> None:
        replies.write(packed((kind, value)))
        replies.flush()

    def progress(*values: Any) -> None:
        reply(PROGRESS, values)

    reply(READY, None)
    while head := requests.read(LENGTH.size):
        data = requests.read(LENGTH.unpack(head)[0])
        try:
            function, arguments, reports = pickle.loads(data)
            reply(RESULT, function(*arguments, **({"progress": progress} if reports else {})))
        except GemtableError as error:
            reply(REFUSED, error)
        except BrokenPipeError:
            return
        except Exception:
            reply(FAILED, traceback.format_exc())


def _die_with(parent: int) -> None:
    """A bot that hangs would otherwise outlive a server that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with, args=(os.getppid(),), daemon=True).start()
    # What a user's bot prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        _serve(sys.stdin.buffer, replies)
    except (BrokenPipeError, struct.error):
        os._exit(1)
