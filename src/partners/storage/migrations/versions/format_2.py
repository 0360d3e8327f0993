"""Adds tables' facts, presence, events, results, players and the service's clock."""

import time

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"

_Id = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    _add_service()
    _add_facts()
    _add_results()
    _add_players()
    _add_players_games()


def _add_service() -> None:
    clock = op.create_table("clock", Column("seconds", Double, nullable=False))
    # Format 1's votes end at a time of day, and do not say who was asked. On this clock all lapse.
    op.bulk_insert(clock, [{"seconds": time.time() + 60}])
    op.execute("DELETE FROM servers")
    op.create_table(
        "events",
        Column("id", _Id, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("details", JSON, nullable=False),
        Column("retry_at", Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "announcements",
        Column("id", _Id, primary_key=True),
        Column("sender", Text, nullable=False),
        Column("body", Text, nullable=False),
    )


def _add_facts() -> None:
    op.add_column("tables", Column("version", Integer))
    op.add_column("tables", Column("changed_at", Double))
    op.add_column("tables", Column("edition", Text))
    op.add_column("tables", Column("stage", Text))
    op.add_column("tables", Column("waiting", Text))
    op.add_column("tables", Column("due_at", Double))
    op.add_column("tables", Column("attended", Double, nullable=False, server_default="0"))
    # Waking a table stores its facts, so this fills them in once the server has started.
    op.execute("UPDATE tables SET due_at = id WHERE NOT expired")
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    op.create_table(
        "seats",
        Column("table_id", _Id, primary_key=True),
        Column("seat", Text, primary_key=True),
        Column("holder", Text, nullable=False, index=True),
        Column("name", Text),
    )
    op.create_table(
        "presence",
        Column("table_id", _Id, primary_key=True),
        Column("process", Text, primary_key=True),
        Column("visitors", Text, nullable=False),
        Column("time_offset", Double),
    )


def _add_results() -> None:
    op.create_table(
        "results",
        Column("key", Text, ForeignKey("games.key", ondelete="CASCADE"), primary_key=True),
        Column("table_id", _Id, nullable=False, index=True),
        Column("edition", Text, nullable=False),
        Column("ending", Text, nullable=False),
        Column("winners", JSON, nullable=False),
        Column("steps_left", JSON, nullable=False),
        Column("turns", Integer, nullable=False),
        Column("deals", Integer),
        Column("minutes", Integer),
        Column("practice", Boolean, nullable=False),
        Column("began_at", Double, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
    op.create_table(
        "result_players",
        Column("key", Text, ForeignKey("results.key", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Text, nullable=False),
        Column("holder", Text, index=True),
        Column("name", Text),
        Column("bot", Text),
        Column("first_turn", Integer, nullable=False),
        Column("last_turn", Integer, nullable=False),
        Column("turns", Integer, nullable=False),
        Column("stand_in_turns", Integer, nullable=False),
        Column("shared_device", Boolean, nullable=False),
        Column("to_the_end", Boolean, nullable=False),
        Column("won", Boolean, nullable=False),
    )


def _owner(*, primary_key: bool = False) -> Column[int]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(
        "player_id", _Id, player, nullable=False, primary_key=primary_key, index=not primary_key
    )


def _add_players() -> None:
    op.create_table(
        "players",
        Column("id", _Id, primary_key=True),
        Column("name", Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        Column("id", _Id, primary_key=True),
        _owner(),
        Column("digest", Text, nullable=False, unique=True),
        Column("user_agent", Text, nullable=False),
        Column("added_at", Double, nullable=False),
        Column("seen_at", Double, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "player_links",
        Column("digest", Text, primary_key=True),
        _owner(),
        Column("made_at", Double, nullable=False),
        Column("ends_at", Double),
        Column("used_by", _Id),
    )


def _add_players_games() -> None:
    op.create_table(
        "player_tokens",
        _owner(primary_key=True),
        Column("digest", Text, primary_key=True),
        Column("table_id", _Id, nullable=False, index=True),
        Column("holder", Text),
        Column("device_id", _Id, ForeignKey("devices.id", ondelete="SET NULL"), index=True),
        Column("pending", Text, index=True),
        Column("hidden", Boolean, nullable=False),
    )
    op.create_table(
        "player_scores",
        _owner(primary_key=True),
        Column("key", Text, primary_key=True),
        Column("lost", Double, nullable=False),
        Column("choices", Integer, nullable=False),
        Column("old", Boolean, nullable=False),
    )
    op.create_table(
        "browser_games",
        _owner(primary_key=True),
        Column("key", Text, primary_key=True),
        Column("ended_at", Double, nullable=False),
        Column("edition", Text, nullable=False),
        Column("seat", Text, nullable=False),
        Column("bots", JSON, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("ending", Text, nullable=False),
    )
