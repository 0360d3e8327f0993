"""Builds the daily deal on one database."""

from collections.abc import Callable

from partners.players.seats import Seats
from partners.practice.daily.deal import DailyDeal
from partners.practice.daily.yardsticks import Yardsticks
from partners.results.recorder import ResultRecorder
from partners.storage.daily.deals import SqlDeals
from partners.storage.daily.tries import SqlTries
from partners.storage.database import Database
from partners.storage.results import SqlResults
from partners.tables.running.registry import TableRegistry


def daily_deal(
    database: Database,
    tables: TableRegistry,
    seats: Seats,
    recorder: ResultRecorder,
    date: Callable[[], float],
) -> DailyDeal:
    deals, tries, results = SqlDeals(database), SqlTries(database), SqlResults(database)
    return DailyDeal(deals, tries, Yardsticks(deals, date), tables, seats, results, recorder, date)
