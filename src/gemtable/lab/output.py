"""Writing results to disk, with the system's refusals as clear errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write at `path` into an error that names it."""
    try:
        yield
    except OSError as error:
        cause = Message("lab.cannot_write", file=str(path), why=error.strerror or str(error))
        raise BadSetup(cause) from None


def write(path: Path, text: str) -> None:
    """Write a whole file or, if interrupted, leave the old one."""
    with writing(path):
        draft = path.with_name(f".{path.name}.part")
        try:
            draft.write_text(text, encoding="utf-8", newline="")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
