"""`expert`: plays each promising move out to the end of the deal, in many imagined deals.

Every seat in a playout, the own one too, plays the network's best move on what it alone would
know. So a move is judged with the rest of the hand played after it, and a gift by what the partner
does with it. All moves meet the same deals, and one that falls clearly behind is dropped.
"""

from math import sqrt

import numpy as np

from partners.bots.kernels.choice import best_move, worth
from partners.bots.kernels.judgement import Model, Workspace, judge, judge_moves
from partners.bots.kernels.sampling import sample_deal
from partners.bots.kernels.seat_view import Decision, SeatView, fill_view
from partners.bots.kernels.start_gift import favour_owed_start
from partners.engine.board import NO_TEAM, Board
from partners.engine.cards import kind
from partners.engine.chance import Chance
from partners.engine.game import NOBODY, Game, make_move
from partners.engine.kernel import inlined, kernel
from partners.engine.listing import list_gifts, list_plays
from partners.engine.moves import Moves, Scratch
from partners.engine.primitives import copy
from partners.engine.structs import Struct, array

MAX_CANDIDATES = 10

_MARGIN = 0.25
"""How far below the best the network may put a candidate, in log odds near an even game."""
_PRIOR_SAMPLES = 6.0
"""The network's own judgement counts as this many samples."""
_USUAL_SPREAD = 0.16
"""Of the difference between two moves in one deal, in the same unit as the margin."""
_CONFIDENCE = 2.0
_BETWEEN_CUTS = 4


class Candidate(Struct):
    board: Board
    card: int
    live: bool
    prior: float
    behind: float
    """The chance that it loses against the best, when last estimated."""
    outcome: float
    total: float
    squares: list[float] = array(np.float64, MAX_CANDIDATES)
    """The squared differences from each other candidate, summed over the samples."""


class Search(Struct):
    work: Workspace
    decision: Decision
    chance: Chance
    samples: int
    """Set to 0 for a new decision."""
    count: int
    candidates: list[Candidate] = array(Candidate, MAX_CANDIDATES)
    best: int
    scale: float
    """The chance of winning that a unit of log odds is worth here."""
    world: Game
    game: Game
    seat_view: SeatView
    moves: Moves
    scratch: Scratch


@kernel
def take_samples(model: Model, search: Search, samples: int) -> bool:
    """Takes more samples, and updates `search.best`. Returns whether the choice is still open."""
    if not search.samples:
        _shortlist(model, search)
    is_open = search.count > 1
    while is_open and samples:
        samples -= 1
        sample_deal(model.rules, search.decision, search.chance, search.world)
        for index in range(search.count):
            if search.candidates[index].live:
                search.candidates[index].outcome = _play_out(model, search, index)
        is_open = _tally(search)
    return is_open


@kernel
def _list(model: Model, view: SeatView, board: Board, search: Search) -> None:
    if view.giving:
        list_gifts(board, view.hand, search.moves)
    else:
        list_plays(model.rules, board, view.seat, view.hand, search.moves, search.scratch)


@inlined
def _shortlist(model: Model, search: Search) -> None:
    """The best moves by the network. Each card's best has twice the margin, as it is in the order
    of the cards that the network is most often wrong."""
    rules, view, moves, work = model.rules, search.decision.seat_view, search.moves, search.work
    team = rules.team_of[view.seat] + 0
    _list(model, view, search.decision.board, search)
    judge_moves(model, view, moves, work)
    only_starts = favour_owed_start(model, view, search.decision.board, moves, work)
    search.count = search.best = cards = 0
    top = 0.0
    while moves.count and search.count < MAX_CANDIDATES:
        index = best_move(rules, team, moves, work)
        chance, card = float(work.chances[index, team]), moves.cards[index] + 0
        value = worth(rules, moves.boards[index], team, chance)
        if not search.count:
            top, search.scale = value, max(chance * (1 - chance), 0.01)
        behind = (top - value) / search.scale
        if behind > 2 * _MARGIN or (search.count and top > 1):
            break
        spare = MAX_CANDIDATES - search.count >= rules.hand_size
        wanted = not cards & kind(max(card, 0)) or (spare and behind < _MARGIN)
        if wanted and (not only_starts or rules.cards[card].starts > 0):
            cards |= kind(max(card, 0))
            _add(search, card, moves.boards[index], value)
        moves.count -= 1
        moves.cards[index] = moves.cards[moves.count]
        if index != moves.count:
            copy(moves.boards[index], moves.boards[moves.count])
        work.chances[index, team] = work.chances[moves.count, team]


@inlined
def _add(search: Search, card: int, board: Board, value: float) -> None:
    candidate = search.candidates[search.count]
    search.count += 1
    copy(candidate.board, board)
    candidate.card, candidate.live, candidate.prior = card, True, value
    candidate.total, candidate.behind = 0.0, search.candidates[0].prior - value
    for other in range(MAX_CANDIDATES):
        candidate.squares[other] = 0.0


@inlined
def _play_out(model: Model, search: Search, candidate: int) -> float:
    rules, game, view, moves = model.rules, search.game, search.seat_view, search.moves
    me, work, pending = search.decision.seat_view.seat, search.work, True
    copy(game, search.world)
    while game.winner == NO_TEAM and game.turn != NOBODY:
        if pending and game.turn == me:
            pending, first = False, search.candidates[candidate]
            make_move(rules, game, first.card, first.board)
            continue
        fill_view(game, game.turn, view)
        _list(model, view, game.board, search)
        index = 0
        if moves.count > 1:
            judge_moves(model, view, moves, work)
            index = best_move(rules, rules.team_of[view.seat] + 0, moves, work)
        make_move(rules, game, moves.cards[index] + 0, moves.boards[index])
    # The network's errors differ from seat to seat, so their mean is the better judge.
    team, chance = rules.team_of[me] + 0, 0.0
    for seat in range(rules.seats):
        fill_view(game, seat, view)
        judge(model, view, game.board, work, 0)
        chance += work.chances[0, team] / rules.seats
    return min(worth(rules, game.board, team, chance), 1.0)


@inlined
def _estimate(search: Search, candidate: Candidate) -> float:
    """Up to a constant, which all candidates share."""
    total = candidate.total + _PRIOR_SAMPLES * candidate.prior
    return total / (search.samples + _PRIOR_SAMPLES)


@inlined
def _tally(search: Search) -> bool:
    search.samples += 1
    candidates, baseline = search.candidates, search.candidates[search.best].outcome
    for index in range(search.count):
        candidate = candidates[index]
        if candidate.live:
            candidate.total += candidate.outcome - baseline
            for other in range(search.count):
                candidate.squares[other] += (candidate.outcome - candidates[other].outcome) ** 2
    for index in range(search.count):
        better = _estimate(search, candidates[index]) > _estimate(search, candidates[search.best])
        if better and candidates[index].live:
            search.best = index
    best, weight, live = candidates[search.best], search.samples + _PRIOR_SAMPLES, 0
    usual = _PRIOR_SAMPLES * (_USUAL_SPREAD * search.scale) ** 2
    for index in range(search.count):
        candidate = candidates[index]
        if candidate.live:
            scatter = best.squares[index] - (best.total - candidate.total) ** 2 / search.samples
            error = sqrt(max(scatter, 0.0) + usual) / weight
            candidate.behind = _estimate(search, best) - _estimate(search, candidate)
            if not search.samples % _BETWEEN_CUTS:
                candidate.live = candidate.behind <= _CONFIDENCE * error
            live += candidate.live
    return live > 1
