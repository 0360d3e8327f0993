"""Plays one game at a time in the engine, and calls out to the players that are not inside it."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from time import perf_counter
from typing import NamedTuple

from partners.bots.arena.lineup import PROGRAM, Player, Seating
from partners.bots.arena.program import Program, ProgramError
from partners.bots.expert import Budget, deliberate
from partners.bots.memory import move_in
from partners.bots.mind.judgement import Brain
from partners.bots.mind.match import GREEDY, JUDGING, OVER, RANDOM, TOLD, Match, play_on
from partners.bots.mind.search import Search
from partners.bots.trained import STYLES
from partners.engine.board import from_rules
from partners.engine.cards import NO_CARD, cards_in
from partners.engine.chance import stream
from partners.engine.compiler import compiled
from partners.engine.structs import fill
from partners.rules import Board, Dealt, Game, PartnersError, Ruleset
from partners.rules.errors import quoted

_BASELINES: dict[str | None, int] = {"random": RANDOM, "greedy": GREEDY}
_METHODS = _BASELINES | dict.fromkeys(STYLES, JUDGING)
_MOST_TURNS = 50_000


@dataclass(frozen=True)
class Terms:
    ruleset: Ruleset
    seed: int = 0
    budget: Budget = Budget(think_ms=500, samples=None)  # noqa: RUF009  (a tuple)
    timeout: float = 20.0
    """Seconds that a program has for each answer."""
    recorded: bool = False


class Outcome(NamedTuple):
    seating: Seating
    won: bool
    turns: int
    game: Game | None
    """There if it was recorded."""


class Referee:
    """For one thread. It keeps its programs running from game to game."""

    def __init__(self, terms: Terms, brain_of: Callable[[Player], Brain]) -> None:
        self._terms, self._brain_of = terms, brain_of
        self._match, self._search = Match.flat(), Search.flat()
        self._programs: dict[str, Program] = {}
        self._dismissed = Event()

    def play(self, seating: Seating) -> Outcome:
        terms, match, players = self._terms, self._match, seating.players
        self._prepare(seating)
        # The rules follow along, move by move, only if somebody needs views or a record.
        followed = terms.recorded or any(player.level is None for player in players)
        game = Game.replay(Board.empty(terms.ruleset), ()) if followed else None
        step, runs = compiled(play_on), _runs(players)
        seat = step(self._brain_of(players[0]), match, 0, 0)
        while seat != OVER:
            if self._dismissed.is_set() or match.game.turns > _MOST_TURNS:
                raise PartnersError(f"a game was stopped after {match.game.turns:,} turns")
            player = players[seat]
            if game and game.position.phase == "deal":
                game = game.after(self._dealt())
            if game and player.level is None:
                self._ask_program(player, game, seat)
            elif match.methods[seat] == TOLD:
                self._ask_expert(player)
            moves = 1 if game or match.methods[seat] == TOLD else _MOST_TURNS
            mover, seat = seat, step(self._brain_of(player), match, runs[seat], moves)
            if game:
                view = game.view(game.edition.seats[mover])
                move = move_in(view, match.card, match.board)
                game = game.play(move.seat, move)
        return Outcome(
            seating, bool(match.game.winner == seating.team), int(match.game.turns), game
        )

    def dismiss(self) -> None:
        """Any thread may call this, and a game under way ends with an error."""
        self._dismissed.set()
        while self._programs:
            self._programs.popitem()[1].close()

    def _prepare(self, seating: Seating) -> None:
        match, seed = self._match, self._terms.seed
        match.begun = False
        match.deck.counter = stream("arena deck", seed, seating.deck)
        match.chance.counter = stream("arena moves", seed, seating.deck, seating.team)
        self._search.chance.counter = stream("arena search", seed, seating.deck, seating.team)
        for seat, player in enumerate(seating.players):
            match.methods[seat] = _METHODS.get(player.level, TOLD)
            if player.level in STYLES:
                fill(match.styles[seat], STYLES[player.level])

    def _dealt(self) -> Dealt:
        edition, game = self._terms.ruleset.edition, self._match.game
        hands = [cards_in(edition, int(hand)) for hand in game.hands[: len(edition.seats)]]
        return Dealt(edition.seats[game.dealer], tuple(hands))

    def _ask_expert(self, player: Player) -> None:
        match, search = self._match, self._search
        search.question = match.question
        deliberate(self._brain_of(player), search, self._terms.budget, perf_counter())
        best = search.candidates[search.best]
        match.card, match.board = best.card, best.board

    def _ask_program(self, player: Player, game: Game, seat: int) -> None:
        command, edition = player.name.removeprefix(PROGRAM), game.edition
        if command not in self._programs:
            self._programs[command] = Program(command, self._terms.timeout)
        view = game.view(edition.seats[seat])
        text = self._programs[command].ask(view)
        try:
            move = game.position.legal_move(edition.seats[seat], text)
        except PartnersError as error:
            where = f"as {view.seat} with {' '.join(view.hand)} on {view.board}"
            raise ProgramError(command, f"played {quoted(text)} {where}: {error}") from None
        self._match.card = edition.cards.index(move.card) if move.card else NO_CARD
        fill(self._match.board, from_rules(move.board))


def _runs(players: tuple[Player, ...]) -> list[int]:
    """For each seat, the seats that the engine can go on to play in the same call."""
    seats = list(enumerate(players))
    baselines = {1 << seat for seat, player in seats if player.level in _BASELINES}
    judging = [(seat, player.weights) for seat, player in seats if player.level in STYLES]
    return [
        sum({1 << seat, *baselines, *(1 << at for at, same in judging if same == player.weights)})
        for seat, player in seats
    ]
