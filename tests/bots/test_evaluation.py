from dataclasses import replace
from itertools import cycle

import pytest

from partners.bots.card_counting import move_in
from partners.bots.evaluation import COMPANIES, chances, rate_moves, search_ready
from partners.bots.expert import Budget, search_view
from partners.bots.inference import judge_legal
from partners.bots.kernels.choice import STEP_WORTH
from partners.rules import EDITIONS, Board, Game, PartnersError
from tests.bots.views import decisions, view_of
from tests.games import ALL_RULES, random_play, whole_game


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("samples", [0, 8])
def test_each_legal_move_is_rated_best_first_and_the_same_every_time(edition, samples):
    assert search_ready(wait=True)
    for view in decisions(edition, every=40):
        rated = rate_moves(view, samples)
        team = view.edition.team_of(view.edition.seat_number(view.seat))
        assert sorted(str(entry.move) for entry in rated) == sorted(map(str, view.legal))
        assert all(sum(entry.chances) == pytest.approx(1, abs=1e-5) for entry in rated)
        assert rated[0].chances[team] > max(entry.chances[team] for entry in rated) - 0.01
        assert rate_moves(replace(view), samples) == rated


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("company", COMPANIES)
def test_the_compiled_network_agrees_with_the_plain_one(edition, company):
    assert search_ready(wait=True)
    views = [view for view in decisions(edition, ALL_RULES, every=30) if view.phase == "play"]
    ordinary = company == "ordinary"
    for view, deals_left in zip(views, cycle([None, 2, 9]), strict=False):
        view = replace(view, deals_left=deals_left)
        seat_view, _, work = judge_legal(view, ordinary, plain=True)
        team = view.edition.team_of(seat_view.seat)
        plain = dict(zip(view.legal, work.chances[:, team], strict=False))
        assert {move: odds[team] for move, odds in rate_moves(view, 0, company)} == pytest.approx(
            plain, abs=1e-4
        )
        search = search_view(view, Budget(0, 1), 0, ordinary=ordinary)
        for candidate in search.candidates[: search.count]:
            move = move_in(view, candidate.card, candidate.board)
            if move.board.winning_team is None:
                expected = plain[move] - STEP_WORTH * move.board.steps_left(team)
                assert candidate.prior == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_view_has_chances_and_a_new_game_is_even(edition):
    game = Game.new(edition, seed=3)
    teams = game.edition.team_count
    assert chances(game.view(None)) == pytest.approx([1 / teams] * teams, abs=0.03)
    for _, later in zip(range(12), random_play(game), strict=False):
        for seat in (None, *game.edition.seats):
            assert sum(chances(later.view(seat))) == pytest.approx(1, abs=1e-5)
    ended = whole_game(edition)
    assert chances(ended.view(None)) == tuple(team == ended.winners for team in game.edition.teams)


def test_chances_are_by_team_whoever_looks():
    view = view_of("b9,h2,h3,h4/y3/y9,h2,h3,h4/-", "2 5 9")
    for seat, hand in [("red", view.hand), ("yellow", ("3", "6", "10")), (None, ())]:
        assert chances(replace(view, seat=seat, hand=hand))[0] > 0.7


def lead_of_one_pawn(company, **fields):
    view = view_of("b9/-/-/-", "2 5 9", **fields)
    return chances(replace(view, seat=None, hand=()), company)[0]


@pytest.mark.parametrize("company", COMPANIES)
def test_a_lead_is_worth_more_the_nearer_the_end(company):
    worth = [lead_of_one_pawn(company, deals_left=left) for left in (None, 6, 1)]
    assert 0.5 < worth[0] < worth[1] < worth[2]
    assert lead_of_one_pawn(company, deals_left=60) == worth[0]
    assert lead_of_one_pawn(company, time_up=True) == worth[2]


def test_an_early_lead_is_worth_more_in_ordinary_company():
    assert lead_of_one_pawn("ordinary") > lead_of_one_pawn("best") + 0.02
    with pytest.raises(PartnersError, match="unknown company 'fine'"):
        lead_of_one_pawn("fine")


def test_a_game_is_not_over_before_its_last_deal_is_dealt():
    waiting = Game.replay(Board.parse("r1/-/-/-"), (), deals=1).view(None)
    assert 0.3 < chances(waiting)[0] < 0.8
