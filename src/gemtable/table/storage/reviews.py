"""Reviews that are kept, so that none is made twice. Pass each function to `Store.ask`."""

from sqlalchemy import Connection, select

from gemtable.table.storage.schema import reviews

KEPT = 500


def find(connection: Connection, key: str) -> str | None:
    found: str | None = connection.scalar(select(reviews.c.data).where(reviews.c.key == key))
    return found


def keep(connection: Connection, key: str, now: float, data: str) -> None:
    """The oldest make room."""
    surplus = select(reviews.c.key).order_by(reviews.c.at.desc()).offset(KEPT - 1)
    connection.execute(reviews.delete().where(reviews.c.key.in_(surplus) | (reviews.c.key == key)))
    connection.execute(reviews.insert().values(key=key, at=now, data=data))
