"""Checks that a compiled app's bots play as the native ones: `python -m tests.offline.signatures APP`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import gemtable
from tests.conformance import signatures
from tests.offline.device import Device, python, table_worker
from tests.offline.hosting import Host


def main(folder):
    host, differing = Host(folder).start(), []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        device = Device(playwright, profile, host.url)
        worker = table_worker(device.tab())
        python(worker, f"__file__ = __name__ = ''\n{Path(signatures.__file__).read_text('utf-8')}")
        if not python(worker, "gemtable.COMPILED"):
            return f"{folder} is not compiled"
        for game in gemtable.games.BUILT_IN:
            found = python(worker, f"signatures({game!r})")
            is_same = found == signatures.path_of(game).read_text("utf-8")
            print(f"{game}: {len(found.splitlines())} signatures", "agree" if is_same else "DIFFER")
            if not is_same:
                differing.append(f"{game} in the app:\n{found}")
        device.close()
    return "\n".join(differing) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
