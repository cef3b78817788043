"""Adds the compiled rules to a wheel; everything else is in pyproject.toml."""

import os

from setuptools import setup

import native

if os.environ.get(native.WANTED):
    setup(
        ext_modules=native.extensions(native.sources([])),
        cmdclass={"build_ext": native.BuildWithManifest},
    )
else:
    setup()
