"""Builds the parts that look after players, on one database."""

from collections.abc import Callable

from partners.players.devices import Devices
from partners.players.history import History
from partners.players.removal import Removals
from partners.players.seats import Seats
from partners.results.recorder import ResultRecorder
from partners.storage.database import Database
from partners.storage.players.devices import SqlDevices
from partners.storage.players.history import SqlHistory
from partners.storage.players.personal import SqlExport
from partners.storage.players.removal import SqlRemovals
from partners.storage.players.seats import SqlSeats
from partners.tables.running.registry import TableRegistry


class Players:
    def __init__(
        self,
        database: Database,
        tables: TableRegistry,
        recorder: ResultRecorder,
        date: Callable[[], float],
    ) -> None:
        self.devices = Devices(SqlDevices(database), date)
        self.seats = Seats(SqlSeats(database))
        self.history = History(SqlHistory(database), recorder, date)
        self.removals = Removals(SqlRemovals(database), tables)
        self.export_store = SqlExport(database)
