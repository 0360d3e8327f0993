"""The answers of the promised routes, as /openapi.json describes them."""

from typing import Literal

from pydantic import BaseModel


class NewTable(BaseModel):
    code: str
    host_token: str


class SeatToken(BaseModel):
    token: str


class LegalMove(BaseModel):
    move: str
    card: str | None
    board: str


class Turn(BaseModel):
    seat: str
    card: str | None
    deal: int
    move: str
    before: str
    count: int


class Known(BaseModel):
    deal: int
    gave: str | None
    received: str | None
    put_down: list[str]


class View(BaseModel):
    edition: str
    rules: list[str]
    seat: str | None
    phase: Literal["give", "play", "over"]
    turn: str | None
    dealer: str
    deal: int
    board: str
    hand: list[str]
    hand_sizes: dict[str, int]
    played: list[Turn]
    gave: str | None
    received: str | None
    winners: list[str]
    legal: list[LegalMove]
    known: list[Known]
    waiting: list[str]
    time_up: bool
    deals_left: int | None
    steps_left: list[int]


class SeatView(BaseModel):
    version: int
    view: View | None


class Seat(BaseModel):
    seat: str
    name: str | None
    bot: str | None


class Game(BaseModel):
    key: str


class Table(BaseModel):
    code: str
    edition: str
    rules: list[str]
    seats: list[Seat]
    game: Game | None


class TableView(SeatView):
    table: Table
