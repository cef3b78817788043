import pytest


def slow_but(kept, values):
    """Parameters of a long test: one of them runs in `make test`, and the others in `make slow`."""
    assert kept in values
    return [pytest.param(one, marks=[pytest.mark.slow] * (one != kept)) for one in values]
