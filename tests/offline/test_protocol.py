"""The server's own tests of the protocol, with the app's worker at the other end."""

import inspect

import pytest

from tests.offline.relay import relayed
from tests.server import test_joining, test_keep, test_playing

pytestmark = pytest.mark.anyio

OF_A_SERVER = {
    # These check the address that the server tells its guests.
    "test_the_site_lists_games_with_their_options",
}
LONG = {"test_a_person_plays_a_bot_to_the_end_and_the_record_replays_to_the_same"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def server(visited, tmp_path_factory):
    profile = tmp_path_factory.mktemp("relay") / "profile"
    with relayed(profile, visited(profile)) as face:
        yield face
    assert face.errors == []


for module in (test_playing, test_joining, test_keep):
    for name, test in vars(module).items():
        is_shared = name.startswith("test_") and name not in OF_A_SERVER
        if is_shared and "server" in inspect.signature(test).parameters:
            globals()[name] = test
