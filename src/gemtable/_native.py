"""Keeps compiled modules from shadowing source that they were not built from.

Python prefers an extension module to the source beside it. The build lists the sources that it
compiled, with their checksums, and the extensions are used only while that whole list holds: they
share one library and call each other directly, so it is all or nothing.
"""

import os
import sys
import zlib
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

PACKAGE = os.path.dirname(os.path.abspath(__file__))
MANIFEST = "_compiled.txt"


def manifest_line(package: str, source: str) -> str:
    """The manifest's entry for a source, given by its path within the package."""
    with open(os.path.join(package, source), "rb") as file:
        return f"{zlib.crc32(file.read()):08x} {source}"


def interpreter_line() -> str:
    """The manifest's first line: extensions load in one Python version only."""
    return sys.implementation.cache_tag or ""


def why_uncompiled() -> str | None:
    """The reason that the source runs as it is, or None when the compiled modules are fit to use."""
    if os.environ.get("GEMTABLE_PURE", "0") not in ("", "0"):
        return "GEMTABLE_PURE is set"
    try:
        with open(os.path.join(PACKAGE, MANIFEST), encoding="utf-8") as file:
            interpreter, *lines = file.read().splitlines()
    except (OSError, ValueError):
        return "installed without a C compiler that worked"
    if interpreter != interpreter_line():
        return "compiled for another Python version"
    try:
        fresh = all(line == manifest_line(PACKAGE, line.partition(" ")[2]) for line in lines)
    except OSError:
        fresh = False
    return None if fresh else "the source changed after it was compiled"


def _source_finder(path: str) -> FileFinder:
    if not (os.path.abspath(path) + os.sep).startswith(PACKAGE + os.sep):
        raise ImportError(path)
    return FileFinder(path, (SourceFileLoader, SOURCE_SUFFIXES))


def activate() -> bool:
    """Decide which modules the package imports from here on; True for the compiled ones."""
    if why_uncompiled() is None:
        return True
    sys.path_hooks.insert(0, _source_finder)
    return False
