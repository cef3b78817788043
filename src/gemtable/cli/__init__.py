"""The command line: one thin module a command."""

import os
import sys
from typing import NoReturn

from gemtable.core.errors import GemtableError

_INTERRUPTED = 130


class Stopped(Exception):
    """Ctrl-C in a command that has something to say about going on."""


def main() -> None:
    """Run a command. Bad input ends in one message and exit status 2, never in a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        # Here, so that Ctrl-C while the commands load ends as it does later.
        from gemtable.cli.app import app

        app(prog_name="gemtable")
    except GemtableError as error:
        _stop(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        _stop(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Stopped as advice:
        print(f"\ngemtable: stopped; {advice}", file=sys.stderr)
        sys.exit(_INTERRUPTED)
    except (KeyboardInterrupt, SystemExit) as leaving:
        if isinstance(leaving, SystemExit) and leaving.code != _INTERRUPTED:
            raise
        print("\ngemtable: stopped", file=sys.stderr)
        sys.exit(_INTERRUPTED)


def _stop(cause: str) -> NoReturn:
    print(f"gemtable: {cause}", file=sys.stderr)
    sys.exit(2)
