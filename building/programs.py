"""Installs the programs that the tests drive, where they are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import Failed, python, run

DEBIAN_PACKAGES = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "pdftoppm": "poppler-utils",
    "pgbouncer": "pgbouncer",
    "caddy": "caddy",
}
"""By the program that each brings."""


def install_browser() -> None:
    """Other systems than Linux get only a Chromium, and skip the tests that need another program."""
    if sys.platform != "linux":
        python("-m", "playwright", "install", "chromium")


def install_packages() -> None:
    if sys.platform == "linux" and (packages := _missing()):
        if not shutil.which("apt-get"):
            raise Failed(f"the tests need these, by their Debian names: {' '.join(packages)}")
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive"]
        apt += ["apt-get", "-qq", "-o", "Dpkg::Use-Pty=0"]
        run(*apt, "update")
        run(*apt, "install", "--no-install-recommends", *packages)


def _missing() -> list[str]:
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    packages = [
        name for program, name in DEBIAN_PACKAGES.items() if not shutil.which(program, path=path)
    ]
    if not (shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))):
        packages.append("postgresql")
    if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ko"])):
        packages += ["fontconfig", "fonts-noto-cjk"]
    return packages
