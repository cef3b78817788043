"""Players with their progress, and a club's events.

Earlier games need no step here: a finished table is filed when one of its devices next asks.
"""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("visitor", sa.String(40), nullable=False),
        sa.Column("reading", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("ix_players_on_device", "players", ["visitor", "reading"], unique=True)
    op.create_table(
        "player_keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(40), nullable=False, index=True),
        sa.Column("expires", sa.Double),
    )
    op.create_table("filed", sa.Column("table_id", sa.String(40), primary_key=True))
    op.create_table(
        "results",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("table_id", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("losses", sa.Text),
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(100), primary_key=True),
        sa.Column("mean", sa.Double, nullable=False),
        sa.Column("doubt", sa.Double, nullable=False),
    )
    op.create_table(
        "puzzles",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(100), primary_key=True),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("data", sa.Text),
        sa.Column("tried", sa.Double),
        sa.Column("solved", sa.Double),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("organiser", sa.String(40), nullable=False, index=True),
        sa.Column("season", sa.String(40), index=True),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("player", sa.String(40), primary_key=True),
        sa.Column("event_id", sa.String(40), primary_key=True, index=True),
    )
    op.create_table(
        "sealed",
        sa.Column("table_id", sa.String(40), primary_key=True),
        sa.Column("event_id", sa.String(40), nullable=False, index=True),
    )
