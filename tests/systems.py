"""What a test needs of its machine. Linux has it all; elsewhere such a test is skipped."""

import os
import shutil
import sys

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or shells")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def program(name):
    """The path of a program that `make system` installs."""
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        (pytest.fail if sys.platform == "linux" else pytest.skip)(f"{name} is not installed")
    return path
