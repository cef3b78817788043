"""The database's tables as they are now. `migrations/` is how a database gets there."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

metadata = MetaData()

journal = Table(
    "journal",
    metadata,
    Column("table_id", String(40), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Row 0 is the table's setup, and each later one a list of entries.
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The rest repeats what the journals say, so that nothing has to be replayed to be listed.

tables = Table(
    "tables",
    metadata,
    Column("id", String(40), primary_key=True),
    Column("code", String(12), nullable=False, index=True),
    Column("created", Double, nullable=False),
    Column("card", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Column("rows", Integer, nullable=False),
    Column("status", String(12), nullable=False),
    Column("progress", Text, nullable=False),
    # The process that wrote last, and when the table next needs one though nobody acts.
    Column("writer", Integer, nullable=False),
    Column("wake", Double),
    Index(
        "ix_tables_wake",
        "wake",
        sqlite_where=text("wake IS NOT NULL"),
        postgresql_where=text("wake IS NOT NULL"),
    ),
)

members = Table(
    "members",
    metadata,
    Column("visitor", String(40), primary_key=True),
    Column("table_id", String(40), primary_key=True, index=True),
)

bests = Table(
    "bests",
    metadata,
    Column("visitor", String(40), primary_key=True),
    Column("game", String(100), primary_key=True),
    Column("kind", String(64), primary_key=True),
    Column("terms", Text, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("table_id", String(40), nullable=False),
    Column("at", Double, nullable=False),
)

# What a visitor made in the editors and wrote on the score pads.

shelf = Table(
    "shelf",
    metadata,
    Column("visitor", String(40), primary_key=True),
    Column("id", String(40), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    # The whole item, as JSON.
    Column("data", Text, nullable=False),
)

# The latest reviews, each under a digest of its record. Any can be made again.

reviews = Table(
    "reviews",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("data", Text, nullable=False),
)
