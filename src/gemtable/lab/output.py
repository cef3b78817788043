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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the file's place or, if interrupted, leaves the old one."""
    with writing(path):
        draft = path.with_name(f".{path.name}.part")
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write(path: Path, text: str) -> None:
    """Write a whole file or, if interrupted, leave the old one."""
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")


def check_target(path: Path) -> None:
    """Refuse, before any game is played, a file that plainly cannot be written."""
    with writing(path):
        if path.is_dir() or not path.parent.is_dir():
            why = Message("lab.is_folder" if path.is_dir() else "lab.no_folder")
            raise BadSetup(Message("lab.cannot_write", file=str(path), why=why))


def make_folder(path: Path) -> None:
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
