"""Replays the lines that follow a record's tags, checking each against the rules."""

import re

from partners.records.errors import RecordError
from partners.records.record import GIVEN_UP, HINT, STAND_IN, UNFINISHED, result_of
from partners.rules import (
    Board,
    Dealt,
    Event,
    Game,
    GivenUp,
    IllegalMoveError,
    Moved,
    NotationError,
    PartnersError,
    Position,
    Reason,
    TakenBack,
    TimeUp,
)
from partners.rules.errors import quoted, unknown

MOST_EVENTS = 50_000

# These match plain spelling with single spaces. Turns and deals are numbered only for the reader.
DEAL = re.compile(r"deal(?: [0-9]+)? by ([a-z]+)")
HOLDS = re.compile(r"([a-z]+):? holds:? (.*)")
MOVE = re.compile(r"(?:[0-9]+ ?[.)]? ?)?([a-z]+)(?: ?: ?| )([^()]+?)(?: ?\(([^()]*)\))?")
RESULT = re.compile(r"result(?: ?: ?| )(.+)")
_TAKE_BACK = re.compile(r"take[ -]back:? ([0-9]{1,3})")
_TIME_UP = re.compile(r"time[ -]up")


class Replay:
    def __init__(self, start: Board, secret: str | None) -> None:
        self._start = start
        self._secret = secret
        self._position = Position.before_first_deal(start)
        self._events: list[Event] = []
        self._deal: tuple[int, str] | None = None
        """The line and the dealer of a deal whose hands are being read."""
        self._hands: dict[int, tuple[str, ...]] = {}

    def read(self, number: int, line: str) -> Game | None:
        """Takes one line, and returns the game if it was the last."""
        if match := HOLDS.fullmatch(line):
            self._hand(match[1], match[2])
        elif self._deal:
            seats = self._start.edition.seats
            missing = next(seat for at, seat in enumerate(seats) if at not in self._hands)
            raise NotationError(f"expected the cards of {missing}, as in '{missing} holds 3 10 …'")
        elif match := DEAL.fullmatch(line):
            self._deal = number, match[1]
        elif match := RESULT.fullmatch(line):
            return self._end(match[1])
        elif match := _TAKE_BACK.fullmatch(line):
            self._log(TakenBack(int(match[1])))
        elif _TIME_UP.fullmatch(line):
            self._log(TimeUp())
        elif match := MOVE.fullmatch(line):
            self._move(match[1], match[2], match[3] or "")
        else:
            raise NotationError(
                f"cannot read {quoted(line)}; expected a line such as 'red: 5 r1+5', "
                f"'deal by red' or 'result: {UNFINISHED}'"
            )
        return None

    def _hand(self, seat: str, cards: str) -> None:
        edition = self._start.edition
        number = edition.seat_number(seat)
        hand = tuple(map(edition.card_name, cards.replace(",", " ").split()))
        if self._deal is None:
            raise NotationError("a hand must follow a line such as 'deal by red'")
        if number in self._hands:
            raise NotationError(f"{seat} has two hands in this deal")
        if len(hand) != edition.hand_size:
            raise NotationError(f"a hand has {edition.hand_size} cards, not {len(hand)}")
        self._hands[number] = hand
        if len(self._hands) == len(edition.seats):
            (line, dealer), hands = self._deal, sorted(self._hands.items())
            self._deal, self._hands = None, {}
            try:
                self._log(Dealt(dealer, tuple(hand for _, hand in hands)))
            except PartnersError as error:
                raise RecordError(line, str(error)) from error

    def _move(self, seat: str, move: str, marked: str) -> None:
        marks = marked.replace(",", " ").split()
        for mark in marks:
            if mark not in (STAND_IN, HINT):
                raise unknown("mark", mark, (STAND_IN, HINT))
        self._start.edition.seat_number(seat)
        if self._position.phase == "deal":
            raise NotationError("the hands are empty, so a line such as 'deal by red' comes first")
        try:
            self._log(Moved(seat, move, STAND_IN in marks, HINT in marks))
        except IllegalMoveError as error:
            why = str(error)
            if error.refusal.reason is Reason.NOT_YOUR_TURN:
                why = f"it is {self._position.to_act[0]}'s turn"
            raise PartnersError(f"{seat} cannot play {quoted(move)}: {why}") from error

    def _end(self, claim: str) -> Game:
        if GIVEN_UP in claim and self._position.phase != "over":
            self._log(GivenUp())
        position = self._position
        result = result_of(position)
        named = set(re.findall("[a-z]+", claim)) & set(position.edition.seats)
        if named != set(position.winners) if position.winners else result not in claim:
            raise PartnersError(f"the result is '{result}', not {quoted(claim)}")
        if position.phase == "deal":
            return Game.replay(self._start, self._events, self._secret)
        return Game(self._start, tuple(self._events), position, self._secret)

    def _log(self, event: Event) -> None:
        if len(self._events) >= MOST_EVENTS:
            raise PartnersError(f"a game has at most {MOST_EVENTS:,} deals and moves")
        entry, self._position = self._position.logged(event)
        self._events.append(entry)
