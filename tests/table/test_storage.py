"""The schema, and the catalogues."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

import gemtable
from gemtable import BadSetup
from gemtable.core.text import catalogue
from gemtable.table.errors import Unavailable
from gemtable.table.storage import open_store
from gemtable.table.storage.schema import metadata


def test_the_migrations_make_the_schema_that_the_code_uses(tmp_path):
    with open_store(tmp_path / "new.sqlite3").engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    open_store(tmp_path / "db").engine.dispose()
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(BadSetup, match="newer gemtable"):
        open_store(tmp_path / "db")


@pytest.mark.parametrize("prefix", ["table", "server"])
def test_the_catalogues_hold_exactly_the_keys_in_use(prefix):
    package = Path(gemtable.__file__).parent
    source = "".join(
        path.read_text("utf-8")
        for part in ("table", "server")
        for path in (package / part).rglob("*.py")
    )
    assert set(re.findall(rf'"({prefix}\.[a-z_.]+)"', source)) == set(catalogue(prefix))
    for language in ("ko", "ja"):
        assert _placeholders(catalogue(prefix, language)) == _placeholders(catalogue(prefix))


def _placeholders(entries):
    return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in entries.items()}


@pytest.mark.anyio
async def test_the_reserve_is_given_up_for_a_deletion_alone_and_then_taken_back(scene):
    await scene.found(gemtable.load("gemlok"), "ann", "bob")
    ann, reserve = await scene.join("ann"), Path(f"{scene.path}-reserve")

    def disk_is_full(connection):
        if reserve.exists() and scene.hall.store._connection is connection:
            raise OperationalError("COMMIT", None, Exception("database or disk is full"))

    event.listen(scene.hall.store.engine, "commit", disk_is_full)
    with pytest.raises(Unavailable, match="disk is full"):
        await ann.act(ann.texts[0])
    await scene.hall.delete(scene.table)
    assert await scene.hall.store.rows(scene.table) == []
    assert reserve.stat().st_size == 8 * 2**20
