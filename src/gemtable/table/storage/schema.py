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

# The people on each device, and what they have played.

players = Table(
    "players",
    metadata,
    Column("id", String(40), primary_key=True),
    # The device that holds the player now, on which no other name reads alike.
    Column("visitor", String(40), nullable=False),
    Column("reading", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("ix_players_on_device", "visitor", "reading", unique=True),
)

player_keys = Table(
    "player_keys",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("player", String(40), nullable=False, index=True),
    # A link's. A recovery code lasts until the next is made.
    Column("expires", Double),
)

# The finished tables that have been entered in `results`.
filed = Table("filed", metadata, Column("table_id", String(40), primary_key=True))

results = Table(
    "results",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("table_id", String(40), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
    # What the coach made of the player's decisions, once it has looked.
    Column("losses", Text),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("game", String(100), primary_key=True),
    Column("mean", Double, nullable=False),
    Column("doubt", Double, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("game", String(100), primary_key=True),
    Column("id", String(40), primary_key=True),
    # The position, if it is the player's own mistake and not one of the game's set.
    Column("data", Text),
    Column("tried", Double),
    Column("solved", Double),
)

# A club's events.

events = Table(
    "events",
    metadata,
    Column("id", String(40), primary_key=True),
    Column("organiser", String(40), nullable=False, index=True),
    Column("season", String(40), index=True),
    Column("created", Double, nullable=False),
    # The edition, options and clocks of its tables, which only a new round needs.
    Column("terms", Text, nullable=False),
    Column("data", Text, nullable=False),
)

# These two repeat what the events say.

entrants = Table(
    "entrants",
    metadata,
    Column("player", String(40), primary_key=True),
    Column("event_id", String(40), primary_key=True, index=True),
)

sealed = Table(
    "sealed",
    metadata,
    Column("table_id", String(40), primary_key=True),
    Column("event_id", String(40), nullable=False, index=True),
)
