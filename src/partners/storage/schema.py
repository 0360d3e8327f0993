"""The SQL tables as they are today. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("watch_id", Text, nullable=False, unique=True),
    Column("opened_at", Double, nullable=False),
    # An expired table keeps its row, so that its code is never used again.
    Column("expired", Boolean, nullable=False),
)

# The primary key is the lock: of two processes that change one version, one is refused.
changes = Table(
    "changes",
    metadata,
    Column("table_id", Integer, ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("key", Text, primary_key=True),
    Column("table_id", Integer, ForeignKey("tables.id"), nullable=False, index=True),
    Column("first_version", Integer, nullable=False),
    Column("last_version", Integer),
    Column("ended_at", Double),
)

servers = Table(
    "servers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)
