import pytest

from partners.bots import make_bot
from partners.bots.arena.contest import play_games
from partners.bots.arena.lineup import read_team, seating
from partners.bots.arena.referee import Referee, Terms
from partners.bots.arena.score import Score
from partners.bots.baselines import lead
from partners.bots.expert import Budget
from partners.bots.memory import question_of
from partners.bots.weights import flat_brain
from partners.rules import EDITIONS, Dealt, Ruleset
from tests.games import ALL_RULES


def outcomes(a, b, games, edition="classic", rules=(), jobs=1, **terms):
    ruleset = Ruleset.of(edition, rules)
    teams = (read_team(team, ruleset.edition) for team in (a, b))
    return list(play_games(Terms(ruleset, **terms), *teams, games, jobs))


@pytest.mark.parametrize(
    ("a", "b", "edition", "least"),
    [
        ("greedy", "random", "classic", 0.6),
        ("easy", "greedy", "classic", 0.58),
        ("medium", "easy", "classic", 0.58),
        ("hard", "medium", "classic", 0.58),
        ("hard", "greedy", "classic", 0.93),
        ("hard", "greedy", "duo", 0.8),
        ("hard", "greedy", "plus", 0.75),
        ("hard", "greedy", "plus-3v3", 0.88),
    ],
)
def test_each_level_beats_the_one_below(a, b, edition, least):
    assert sum(outcome.won for outcome in outcomes(a, b, 300, edition)) >= least * 300


@pytest.mark.parametrize("rule", ALL_RULES)
def test_hard_is_strong_under_each_house_rule(rule):
    assert sum(outcome.won for outcome in outcomes("hard", "greedy", 200, rules=[rule])) >= 170


def test_two_strong_teams_get_on_with_it():
    assert sum(outcome.turns for outcome in outcomes("hard", "hard", 60)) < 60 * 750


@pytest.mark.parametrize("edition", EDITIONS)
def test_games_are_legal_paired_and_the_same_with_any_jobs(edition):
    teams, budget = EDITIONS[edition].team_count, Budget(0, 1)
    match = ("expert", "easy", teams, edition, ALL_RULES)
    # A recorded game is replayed by the rules, which would refuse an illegal move or deal.
    recorded = outcomes(*match, budget=budget, recorded=True)
    assert [outcome[:3] for outcome in outcomes(*match, jobs=2, budget=budget)] == [
        outcome[:3] for outcome in recorded
    ]
    deals = [[e for e in outcome.game.events if isinstance(e, Dealt)][:5] for outcome in recorded]
    assert deals == [deals[0]] * teams
    for team, outcome in enumerate(recorded):
        assert outcome.won == (outcome.game.winners == outcome.game.edition.teams[team])


def test_the_levels_inside_the_engine_are_those_outside():
    (outcome,) = outcomes("hard", "greedy", 1, recorded=True)
    hard = make_bot("hard")
    for view, move in outcome.game.decisions():
        if view.seat in ("red", "green"):
            assert hard.choose(view).board == move.board
        elif view.phase == "play":
            assert lead(move.board, 1) == max(lead(other.board, 1) for other in view.legal)


def test_expert_inside_the_engine_is_asked_only_what_its_view_shows(monkeypatch):
    ruleset, asked, ask = Ruleset.of(), [], Referee._ask_expert

    def noting(referee, player):
        question = referee._match.question
        hands = question.put_down[: question.count]
        asked.append([(hand.count, hand.unplayable) for hand in hands])
        ask(referee, player)

    monkeypatch.setattr(Referee, "_ask_expert", noting)
    experts = read_team("expert", ruleset.edition)
    referee = Referee(
        Terms(ruleset, budget=Budget(0, 1), recorded=True), lambda _: flat_brain(ruleset)
    )
    game = referee.play(seating(ruleset.edition, experts, experts, 0)).game
    shown = [question_of(view).put_down for view, _ in game.decisions()]
    assert asked == [[(hand.count, hand.unplayable) for hand in hands] for hands in shown]
    assert any(asked)


def test_a_mixed_team_takes_each_seat_in_turn():
    edition = EDITIONS["classic"]
    a, b = read_team("hard+greedy", edition), read_team("random", edition)
    names = [[player.name for player in seating(edition, a, b, game).players] for game in range(4)]
    assert [seats.index("hard") for seats in names] == [0, 1, 2, 3]
    assert [seats.index("greedy") for seats in names] == [2, 3, 0, 1]


def test_interval_and_elo():
    score = Score(teams=2, games=400, wins=240)
    assert score.interval == pytest.approx((0.5513, 0.6468), abs=1e-4)
    assert score.elo(score.share) == pytest.approx(70.4, abs=0.1)
    assert Score(teams=3, games=300, wins=100).to_json()["elo"] == pytest.approx(0)
    assert Score(teams=2, games=5, wins=5).to_json()["elo"] is None
    assert "Elo difference -inf" in str(Score(teams=2, games=5, wins=0))
