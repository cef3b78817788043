import pytest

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
