from contextlib import ExitStack

import pytest

from tests.server.running import running

ROOMY = "messages=1000000,requests=1000000,new_tables=100000"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do it no harm."""
    data = tmp_path_factory.mktemp("server")
    with running(data, GEMTABLE_GAMES="magpie", GEMTABLE_LIMITS=ROOMY) as shared:
        yield shared
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of the test's own, on one data folder."""
    with ExitStack() as stack:

        def start(*arguments, limits="", **variables):
            variables |= {"GEMTABLE_GAMES": "magpie", "GEMTABLE_LIMITS": f"{ROOMY},{limits}"}
            return stack.enter_context(running(tmp_path, *arguments, **variables))

        yield start
