"""Builds the parts that look after clubs, on one database."""

from collections.abc import Callable

from partners.clubs.events.events import Events
from partners.results.recorder import ResultStore
from partners.storage.clubs.clubs import SqlClubs
from partners.storage.clubs.events.repository import SqlEventStore
from partners.storage.clubs.export import SqlClubExport
from partners.storage.clubs.games import SqlGames
from partners.storage.clubs.joining import SqlJoining
from partners.storage.clubs.members import SqlMembers
from partners.storage.clubs.merging import SqlMerging
from partners.storage.clubs.seasons import SqlSeasons
from partners.storage.clubs.tables import SqlClubTables
from partners.storage.clubs.upkeep import SqlUpkeep
from partners.storage.database import Database


class Clubs:
    def __init__(self, database: Database, results: ResultStore, date: Callable[[], float]) -> None:
        self.clubs = SqlClubs(database, date)
        self.members = SqlMembers(database, date)
        self.joining = SqlJoining(database, date)
        self.merging = SqlMerging(database, date)
        self.games = SqlGames(database, date)
        self.seasons = SqlSeasons(database, date)
        self.tables = SqlClubTables(database, date, results)
        self.export = SqlClubExport(database, date)
        self.events = Events(SqlEventStore(database, date))
        self.upkeep = SqlUpkeep(database, date)
