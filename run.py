"""`python run.py play` installs gemtable into .venv and opens it; `python run.py` lists the tasks.

This file runs on older Pythons too, so that it can hand over to a newer one or say what to get.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)


def newer_python() -> list[str] | None:
    """The command of the newest Python on PATH that will do."""
    probe = f"import sys; sys.exit(sys.version_info < {OLDEST})"
    names = [[f"python3.{minor}"] for minor in range(20, OLDEST[1] - 1, -1)]
    for name, *flags in [*names, ["py", "-3"]]:
        path = shutil.which(name)
        if path and not subprocess.call([path, *flags, "-c", probe], stderr=subprocess.DEVNULL):
            return [path, *flags]
    return None


def main() -> int | str:
    if sys.version_info >= OLDEST:
        sys.path.insert(0, str(Path(__file__).resolve().parent / "building"))
        import tasks

        return tasks.main(sys.argv[1:])
    python = newer_python()
    if python:
        return subprocess.call([*python, __file__, *sys.argv[1:]])
    wanted, found = (".".join(map(str, version[:2])) for version in (OLDEST, sys.version_info))
    return f"gemtable: this is Python {found}; install {wanted} or later from python.org, and try again"


if __name__ == "__main__":
    sys.exit(main())
