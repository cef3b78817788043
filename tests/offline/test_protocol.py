"""The server's own tests of the protocol, with the app's worker at the other end."""

import functools
import inspect

import pytest

from tests.offline.relay import relayed
from tests.server import test_joining, test_keep, test_playing

pytestmark = pytest.mark.anyio

LONG = ("person_plays_a_bot", "daily_dice", "long_list", "finished_game_arrives")
"""These play whole games of the real four, or make many tables."""


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def server(visited, tmp_path_factory):
    profile = tmp_path_factory.mktemp("relay") / "profile"
    with relayed(profile, visited(profile)) as face:
        yield face
    assert face.errors == []


def _borrowed(name, test):
    """A copy, so that its mark is not the original's."""

    @functools.wraps(test)
    async def copy(**fixtures):
        await test(**fixtures)

    return pytest.mark.slow(copy) if any(words in name for words in LONG) else copy


globals().update(
    (name, _borrowed(name, test))
    for module in (test_playing, test_joining, test_keep)
    for name, test in vars(module).items()
    if name.startswith("test_") and "server" in inspect.signature(test).parameters
)
