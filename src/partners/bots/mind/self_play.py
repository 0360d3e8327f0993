"""The network plays itself, and each position gets its TD(λ) return as a target.

A seat's positions make a chain, one after each of its own moves, as only those share what that
seat knows. Positions seen while others move hang off the chain. Between deals the chains are
averaged: each seat picks the move that it overrates most, and would otherwise learn that its own
team always has the edge.
"""

import numpy as np

from partners.bots.mind.choice import best_move
from partners.bots.mind.features import clockwise
from partners.bots.mind.inputs import Inputs
from partners.bots.mind.judgement import Brain, Thought, judge, judge_moves
from partners.bots.mind.match import Match
from partners.bots.mind.openings import open_against_greedy
from partners.bots.mind.sight import Sight, foresee, look
from partners.engine.board import NO_TEAM
from partners.engine.chance import Chance, below, fraction
from partners.engine.game import NOBODY, SPECTATOR, Game, begin, deal, make_move
from partners.engine.kernel import inlined, kernel
from partners.engine.listing import list_gifts, list_plays
from partners.engine.moves import Moves, Scratch
from partners.engine.primitives import Matrix, Vector, copy
from partners.engine.structs import Struct, array
from partners.engine.tables import MAX_SEATS, MAX_TEAMS

ENOUGH = 8192
"""A batch begins no new game once it has this many lessons."""
MAX_LESSONS = 2 * ENOUGH

_GREEDY_OPENINGS = 0.75
_ODD_GIFTS = 0.1
_ODD_PLAYS = 0.01
_GLANCES = 0.08
_TIMED_ENDINGS = 0.006
"""The share of turns from which the game is also played out as if time were up."""
_MAX_FORKS = 16


class Lesson(Struct):
    inputs: Inputs
    chances: Vector = array(np.float32, MAX_TEAMS)
    """At first the network's own, by team. Then the target, by team counted from the seat."""
    seat: int
    trust: float
    """How much of the later return passes through this position to the earlier ones."""
    opens_deal: bool


class Batch(Struct):
    thought: Thought
    chance: Chance
    games: int
    turns: int
    count: int
    lessons: list[Lesson] = array(Lesson, MAX_LESSONS)
    opening: Match
    game: Game
    forks: int
    forked: list[Game] = array(Game, _MAX_FORKS)
    sight: Sight
    moves: Moves
    scratch: Scratch
    returns: Matrix = array(np.float32, MAX_SEATS + 1, MAX_TEAMS)


@kernel
def fill_batch(brain: Brain, batch: Batch, trace: float) -> None:
    """`trace` is λ."""
    game = batch.game
    batch.count = batch.games = batch.turns = batch.forks = 0
    while batch.count < ENOUGH:
        if batch.forks:
            batch.forks -= 1
            copy(game, batch.forked[batch.forks])
            game.time_up = True
        elif fraction(batch.chance) < _GREEDY_OPENINGS:
            open_against_greedy(brain, batch.opening)
            copy(game, batch.opening.game)
        else:
            begin(brain.rules, game, batch.chance)
        first = batch.count
        while game.winner == NO_TEAM and batch.count < MAX_LESSONS - 2:
            _take_turn(brain, batch, trace)
        _set_targets(brain, batch, first)
        if not game.time_up:
            batch.games += 1
            batch.turns += game.turns


@inlined
def _take_turn(brain: Brain, batch: Batch, trace: float) -> None:
    rules, game, chance = brain.rules, batch.game, batch.chance
    sight, moves, thought = batch.sight, batch.moves, batch.thought
    opens_deal = game.turn == NOBODY
    if opens_deal:
        deal(rules, game, chance)
    if not game.time_up and batch.forks < _MAX_FORKS and fraction(chance) < _TIMED_ENDINGS:
        copy(batch.forked[batch.forks], game)
        batch.forks += 1
    seat = game.turn
    look(game, seat, sight)
    if game.giving:
        list_gifts(game.board, sight.hand, moves)
    else:
        list_plays(rules, game.board, seat, sight.hand, moves, batch.scratch)
    judge_moves(brain, sight, moves, thought)
    best = index = best_move(rules, rules.team_of[seat] + 0, moves, thought)
    if fraction(chance) < (_ODD_GIFTS if game.giving else _ODD_PLAYS):
        index = below(chance, moves.count)
    if index != moves.count - 1:
        foresee(rules, sight, moves.cards[index] + 0, thought.after)
        judge(brain, thought.after, moves.boards[index], thought, index)
    # What follows an experiment says nothing about the positions before it.
    _note(batch, seat, best, trace if index == best else 0.0, opens_deal)
    make_move(rules, game, moves.cards[index] + 0, moves.boards[index])
    if not game.giving and (game.turn == NOBODY or fraction(chance) < _GLANCES):
        onlooker = SPECTATOR if not below(chance, 8) else below(chance, rules.seats)
        look(game, onlooker, sight)
        judge(brain, sight, game.board, thought, moves.count)
        _note(batch, onlooker, moves.count, 1.0, False)


@kernel
def _note(batch: Batch, seat: int, row: int, trust: float, opens_deal: bool) -> None:
    if batch.thought.inputs.count:
        lesson = batch.lessons[batch.count]
        batch.count += 1
        copy(lesson.inputs, batch.thought.inputs)
        lesson.seat, lesson.trust, lesson.opens_deal = seat, trust, opens_deal
        for team in range(MAX_TEAMS):
            lesson.chances[team] = batch.thought.chances[row, team]


@inlined
def _set_targets(brain: Brain, batch: Batch, first: int) -> None:
    rules, returns, winner = brain.rules, batch.returns, batch.game.winner
    last = batch.lessons[max(batch.count - 1, 0)]
    for seat in range(SPECTATOR + 1):
        for team in range(rules.teams):
            returns[seat, team] = (
                last.chances[team] if winner == NO_TEAM else 1.0 * (team == winner)
            )
    for index in range(batch.count - 1, first - 1, -1):
        lesson = batch.lessons[index]
        seat, trust = lesson.seat, lesson.trust
        own = 0 if seat == SPECTATOR else rules.team_of[seat] + 0
        for team in range(rules.teams):
            batch.thought.chances[0, team] = lesson.chances[team]
        for team in range(rules.teams):
            later = returns[seat, team]
            lesson.chances[clockwise(team, own, rules.teams)] = later
            returns[seat, team] = trust * later + (1 - trust) * batch.thought.chances[0, team]
            shared = 0.0
            for other in range(rules.seats):
                shared += returns[other, team] / rules.seats
            returns[SPECTATOR, team] = shared
            for other in range(rules.seats * lesson.opens_deal):
                returns[other, team] = shared
