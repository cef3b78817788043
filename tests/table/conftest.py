import pytest

import magpie
from gemtable import games
from gemtable.table.storage import open_store
from tests.table.club import Club
from tests.table.scenes import Scene


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def scene(tmp_path):
    scene = Scene(tmp_path / "tables.sqlite3")
    await scene.open()
    yield scene
    await scene.hall.close()


@pytest.fixture
async def club(tmp_path, with_magpie):
    club = Club(open_store(tmp_path / "tables.sqlite3"))
    await club.open()
    yield club
    await club.close()
    await club.store.close()


@pytest.fixture
def with_magpie(monkeypatch):
    monkeypatch.setitem(games._added, "magpie", magpie.SPEC)
