"""Opens a database, and brings it to the current format."""

import sqlite3
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from partners.rules import PartnersError

FORMATS = ("1",)
"""The revisions in migrations/versions, oldest first."""
_MIGRATION_LOCK = 0x50617274


def database_url(given: str | None) -> URL:
    if given is None:
        folder = user_data_path("partners", appauthor=False, ensure_exists=True)
        return URL.create("sqlite", database=str(folder / "partners.db"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    if url and url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    raise PartnersError("the database must be sqlite:///FILE or postgresql://USER@HOST/NAME")


def open_database(given: str | None) -> Engine:
    url = database_url(given)
    # Parameters would put hands and secrets into error messages.
    engine = create_engine(url, hide_parameters=True, pool_size=8)
    if engine.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
    try:
        with engine.begin() as connection:
            _migrate(connection)
        if engine.name == "sqlite":
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except DBAPIError as error:
        raise PartnersError(f"cannot open the database {url}: {error.orig}") from None
    return engine


def begin_writing(connection: Connection) -> None:
    """Takes SQLite's write lock at once, as it does not wait for one asked for after a read."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(connection: Connection) -> None:
    begin_writing(connection)
    if connection.engine.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
    found = None
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found == FORMATS[-1]:
        return
    if found is not None and found not in FORMATS:
        raise PartnersError(
            f"the database has format {found}, from a newer version of Partners; upgrade to open it"
        )
    # Most starts need no migration, and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
