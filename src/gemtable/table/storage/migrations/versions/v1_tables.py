"""Journals, the list of tables, their members and best scores."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "journal",
        sa.Column("table_id", sa.String(40), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("code", sa.String(12), nullable=False, index=True),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("rows", sa.Integer, nullable=False),
        sa.Column("status", sa.String(12), nullable=False),
        sa.Column("progress", sa.Text, nullable=False),
        sa.Column("writer", sa.Integer, nullable=False),
        sa.Column("wake", sa.Double),
    )
    due = sa.text("wake IS NOT NULL")
    op.create_index("ix_tables_wake", "tables", ["wake"], sqlite_where=due, postgresql_where=due)
    op.create_table(
        "members",
        sa.Column("visitor", sa.String(40), primary_key=True),
        sa.Column("table_id", sa.String(40), primary_key=True, index=True),
    )
    op.create_table(
        "bests",
        sa.Column("visitor", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(100), primary_key=True),
        sa.Column("kind", sa.String(64), primary_key=True),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.String(40), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
