from dataclasses import replace

import numpy as np
import pytest

from partners.bots.evaluation import chances, rate_moves, search_ready
from partners.bots.expert import Budget, search_view
from partners.bots.judging import judge_legal
from partners.bots.memory import move_in
from partners.bots.mind.choice import HASTE
from partners.bots.weights import read_network, shipped
from partners.rules import EDITIONS, Game, PartnersError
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
def test_the_compiled_network_agrees_with_the_plain_one(edition):
    assert search_ready(wait=True)
    for view in (v for v in decisions(edition, ALL_RULES, every=15) if v.phase == "play"):
        sight, _, thought = judge_legal(view, plain=True)
        team = view.edition.team_of(sight.seat)
        plain = dict(zip(view.legal, thought.chances[:, team], strict=False))
        assert {move: odds[team] for move, odds in rate_moves(view)} == pytest.approx(
            plain, abs=1e-4
        )
        search = search_view(view, Budget(0, 1), 0)
        for candidate in search.candidates[: search.count]:
            move = move_in(view, candidate.card, candidate.board)
            if move.board.winning_team is None:
                expected = plain[move] - HASTE * move.board.steps_left(team)
                assert candidate.first_impression == pytest.approx(expected, abs=1e-4)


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


def test_all_the_networks_together_are_under_two_megabytes():
    assert sum(shipped(edition).stat().st_size for edition in EDITIONS.values()) < 2_000_000


def test_weights_that_would_run_code_or_do_not_fit_are_refused(tmp_path):
    classic = EDITIONS["classic"]
    np.savez(tmp_path / "pickled.npz", first=np.array([print], dtype=object))
    (tmp_path / "cut.npz").write_bytes(shipped(classic).read_bytes()[:9999])
    for name in ("pickled.npz", "cut.npz"):
        with pytest.raises(PartnersError, match="is not a file that `partners train` wrote"):
            read_network(tmp_path / name, classic)
    with pytest.raises(PartnersError, match="does not hold a network for the edition plus"):
        read_network(shipped(EDITIONS["plus-3v3"]), EDITIONS["plus"])
