"""The build backend: setuptools, after building the web client and with the rules compiled.

GEMTABLE_SKIP_BUILD=1 leaves both steps to the caller; `run.py` repeats them only on change.
"""

import os
import shutil
from pathlib import Path
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import (
    build_sdist,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

import client
import native

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

Settings = dict[str, Any] | None
_SKIP = os.environ.get("GEMTABLE_SKIP_BUILD") == "1"


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    return [] if _SKIP or client.has_node() else [client.NODE_REQUIREMENT]


get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    def pack() -> str:
        # Setuptools would pack whatever an earlier build left here.
        for stale in Path("build").glob("lib*"):
            shutil.rmtree(stale)
        return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)

    if not _SKIP:
        client.build()
        if native.can_compile():
            os.environ[native.WANTED] = "1"
            try:
                return pack()
            except native.FAILURES as error:
                native.report_failure(error)
            finally:
                del os.environ[native.WANTED]
    return pack()


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    if not _SKIP:
        client.build()
        native.compile_in_place([])
    return build_meta.build_editable(wheel_directory, config_settings, metadata_directory)
