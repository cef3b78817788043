"""Checks an installed wheel: it is compiled, holds the client, and its bots play as pinned."""

import runpy
import sys
from pathlib import Path

import gemtable


def faults() -> list[str]:
    pinned = runpy.run_path(str(Path(__file__).parents[1] / "tests/conformance/signatures.py"))
    if not gemtable.COMPILED:
        return ["the engine is not compiled"]
    if not (Path(gemtable.__file__).parent / "server/static/index.html").exists():
        return ["the client is missing"]
    return [
        f"the bots of {name} play otherwise"
        for name in pinned["TABLES"]
        if pinned["signatures"](name) != pinned["path_of"](name).read_text(encoding="utf-8")
    ]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
