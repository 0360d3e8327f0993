"""Everything about a table except its game's events: who sits where, and what is agreed.

These models are stored as JSON, so a new field needs a default and none may be renamed.
"""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from partners.tables.settings import Settings

VoteKind = Literal["take_back", "give_up", "stand_in", "rematch", "ask_for_seat"]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Player(Stored):
    """A person, known by the digest of their token, or a bot of some level."""

    name: str | None = None
    digest: str | None = None
    bot: str | None = None
    host: bool = False
    stand_in: bool = False
    program: bool = False
    """Seated like a person, but has no say in votes and cannot host."""
    device: str | None = None
    """Equal for people who pass one device round."""
    ticket: str | None = None
    """The digest of the private link that carries this seat to another device."""
    wins: int = 0
    hinted_at: int | None = None
    """The table's version when the player last asked for a hint."""

    @property
    def plays_in_person(self) -> bool:
        return self.digest is not None and not self.stand_in


class Watcher(Stored):
    digest: str
    name: str | None = None


class Vote(Stored):
    id: int
    kind: VoteKind
    ends_at: float
    by: str | None = None
    seat: str | None = None
    name: str | None = None
    digest: str | None = None
    """Of the token that gets the seat asked for."""
    change_partners: bool = False
    agreed: tuple[str, ...] = ()


class GameHeader(Stored):
    key: str
    number: int
    board: str
    secret: str = Field(repr=False)
    carried_on: bool = False
    """It began at a given position, so not all of its deals follow from the secret."""


class Opening(Stored):
    """A position for the first game to begin at: a board, and events in their stored form."""

    board: str
    events: tuple[dict[str, Any], ...] = Field((), repr=False)


class Room(Stored):
    settings: Settings
    seats: dict[str, Player]
    """The seats that are taken."""
    host_digest: str
    salt: str = Field(repr=False)
    watch_pass: str
    start: Literal["full", "host"] = "full"
    watchers: tuple[Watcher, ...] = ()
    paused: bool = False
    vote: Vote | None = None
    hurried_at: int | None = None
    """The table's version when somebody last skipped ahead."""
    game: GameHeader | None = None
    opening: Opening | None = None

    def seat_of(self, digest: str | None) -> str | None:
        for seat, player in self.seats.items():
            if digest and player.digest == digest:
                return seat
        return None

    @property
    def people(self) -> dict[str, Player]:
        return {seat: player for seat, player in self.seats.items() if player.digest}

    @property
    def host_seat(self) -> str | None:
        return next((seat for seat, player in self.seats.items() if player.host), None)

    @property
    def hints_on(self) -> bool:
        return len(self.people) == 1 if self.settings.hints is None else self.settings.hints
