"""The SQL tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()
# SQLite numbers rows by itself only in a column that is called INTEGER.
_Id = BigInteger().with_variant(Integer, "sqlite")

tables = Table(
    "tables",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("watch_id", Text, nullable=False, unique=True),
    Column("opened_at", Double, nullable=False),
    # An expired table keeps its row, so that its code is never used again.
    Column("expired", Boolean, nullable=False),
    # When it was last known to be worth keeping. Only expiry updates this, so a move need not.
    Column("kept_at", Double, nullable=False),
    Index("ix_tables_expiry", "expired", "kept_at"),
)

# The primary key is the lock: of two processes that change one version, one is refused.
# An empty body marks the table's expiry. A foreign key would cost every move a second row lock.
changes = Table(
    "changes",
    metadata,
    Column("table_id", _Id, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("key", Text, primary_key=True),
    Column("table_id", _Id, ForeignKey("tables.id"), nullable=False, index=True),
    Column("first_version", Integer, nullable=False),
    Column("last_version", Integer),
    Column("ended_at", Double, index=True),
    Column("bookmark", Text),
)

servers = Table(
    "servers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)
