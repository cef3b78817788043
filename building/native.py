"""Compiles the modules that start with `# mypyc: compile` into one library.

`python building/native.py [GAME ...]` does so in place, for all games or only the named ones.
"""

import os
import runpy
import sys
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension

PACKAGE = Path("src/gemtable")
MARKER = "# mypyc: compile"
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
        opt_level=os.environ.get("GEMTABLE_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="gemtable_engine",
    )
    if sys.platform == "linux":
        for extension in made:
            # Lets calls within the library be direct and inlined. Fused multiply-add would make
            # compiled bots round differently from uncompiled ones.
            extra = ["-fno-semantic-interposition", "-ffp-contract=off"]
            extension.extra_compile_args = [*extension.extra_compile_args, *extra]
    return made


def compile_in_place(games: list[str]) -> None:
    paths = sources(games)
    text = manifest(paths)
    stamp = PACKAGE / MANIFEST
    if stamp.exists() and stamp.read_text(encoding="utf-8") == text:
        return
    stamp.unlink(missing_ok=True)
    for stale in [*PACKAGE.parent.rglob("*.so"), *PACKAGE.parent.rglob("*.pyd")]:
        stale.unlink()
    distribution = Distribution({"ext_modules": extensions(paths), "package_dir": {"": "src"}})
    command = distribution.get_command_obj("build_ext")
    command.inplace = True
    command.ensure_finalized()
    command.run()
    stamp.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    compile_in_place(sys.argv[1:])
