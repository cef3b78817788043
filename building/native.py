"""Compiles the modules that start with `# mypyc: compile` into one library.

`python building/native.py [GAME ...]` does so in place, for all games or only the named ones.
"""

import os
import runpy
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/gemtable")
MARKER = "# mypyc: compile"
WANTED = "GEMTABLE_BUILD_EXTENSIONS"
"""Set while a wheel is built, so that `setup.py` translates to C then, and not for metadata."""
_FLAGS = (
    "-fno-semantic-interposition",  # calls within the library are direct, and can be inlined
    "-ffp-contract=off",  # fused multiply-add would make compiled bots round differently
    "-flto=auto",  # the library is one C file, and this spreads its compilation over all cores
    "-Wno-misleading-indentation",  # in a file this long, that check alone takes minutes
)
FAILURES = (BaseError, CCompilerError, OSError, MemoryError, SystemExit)
"""How a compilation ends badly. mypyc and `setup` say what went wrong, and exit."""
MULTI_FILE = sys.platform == "win32"
"""A C file for each module, as mypy is built on Windows: one of 15 MB is too much for MSVC."""
_FAILED = Path("build", "failed.txt")
"""The manifest of a source that did not compile, so that not every start waits for another try."""
_guard = runpy.run_path(str(PACKAGE / "_native.py"))
MANIFEST: str = _guard["MANIFEST"]


def sources(games: list[str]) -> list[Path]:
    """The marked modules, leaving out other games than `games` unless that is empty."""

    def wanted(path: Path) -> bool:
        parts = path.relative_to(PACKAGE).parts
        skipped = bool(games) and parts[0] == "games" and parts[1] not in games
        return not skipped and path.read_text(encoding="utf-8").startswith(MARKER)

    return sorted(filter(wanted, PACKAGE.rglob("*.py")))


def manifest(paths: list[Path]) -> str:
    """The text by which the package knows that the extensions match its source."""
    names = [path.relative_to(PACKAGE).as_posix() for path in paths]
    lines = [_guard["manifest_line"](str(PACKAGE), name) for name in names]
    return "\n".join([_guard["interpreter_line"](), *lines]) + "\n"


def extensions(paths: list[Path]) -> list[Extension]:
    """Translate the modules to C."""
    from mypyc.build import mypycify

    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    made: list[Any] = mypycify(
        [*flags, "--cache-dir=build/mypy", *map(str, paths)],
        opt_level=os.environ.get("GEMTABLE_OPT_LEVEL", "2"),
        debug_level="0",
        group_name="gemtable_engine",
        multi_file=MULTI_FILE,
    )
    welcome = [flag for flag in _FLAGS if _compiles([flag])] if os.name == "posix" else []
    for extension in made:
        # A newer compiler's warning is no reason to run uncompiled.
        own = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = [*own, *welcome]
        extension.extra_link_args = [*extension.extra_link_args, *welcome]
    return made


class BuildWithManifest(build_ext):
    """Builds a wheel's extensions, and lists their sources beside them."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        super().run()
        Path(self.build_lib, PACKAGE.name, MANIFEST).write_text(manifest(sources([])), "utf-8")


def can_compile() -> bool:
    """Whether a C compiler and Python's headers are here. Says so if they are not."""
    if not (works := _compiles([])):
        print("gemtable: no C compiler works here, so the rules will run uncompiled")
    return works


def report_failure(error: BaseException) -> None:
    print(f"gemtable: compiling failed ({error}), so the rules will run uncompiled")


def _compiles(flags: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        # Python's own flags come too, and clang ignores some of those that gcc built it with.
        strict = [*flags, "-Werror", "-Wno-ignored-optimization-argument"] if flags else []
        probe = Extension("probe", [str(source)], extra_compile_args=strict, extra_link_args=flags)
        try:
            _build([probe], build_lib=folder, build_temp=folder)
        except FAILURES:
            return False
    return True


def compile_in_place(games: list[str]) -> None:
    paths = sources(games)
    text = manifest(paths)
    stamp = PACKAGE / MANIFEST
    if stamp.exists() and stamp.read_text(encoding="utf-8") == text:
        return
    for stale in [stamp, *PACKAGE.parent.rglob("*.so"), *PACKAGE.parent.rglob("*.pyd")]:
        stale.unlink(missing_ok=True)
    if _FAILED.exists() and _FAILED.read_text(encoding="utf-8") == text:
        print(f"gemtable: compiling failed before; delete {_FAILED} to try again")
    elif can_compile():
        print("gemtable: compiling the rules, which takes a minute or two", flush=True)
        try:
            _build(extensions(paths), inplace=True, parallel=os.cpu_count())
        except FAILURES as error:
            report_failure(error)
            _FAILED.parent.mkdir(exist_ok=True)
            _FAILED.write_text(text, encoding="utf-8")
        else:
            stamp.write_text(text, encoding="utf-8")


def _build(modules: list[Extension], **settings: object) -> None:
    distribution = Distribution({"ext_modules": modules, "package_dir": {"": "src"}})
    command = distribution.get_command_obj("build_ext")
    for name, value in settings.items():
        setattr(command, name, value)
    command.ensure_finalized()
    command.run()


if __name__ == "__main__":
    compile_in_place(sys.argv[1:])
