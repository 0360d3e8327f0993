import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.generate_playthrough import playthrough
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from partners import EDITIONS, Game, PartnersError
from partners.adapters.openspiel import PartnersGame
from tests.games import exchanged


def advance(state, chance):
    if state.is_chance_node():
        actions, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(chance.choices(actions, weights)[0])
    else:
        state.apply_action(chance.choice(state.legal_actions()))


@pytest.mark.parametrize("edition", EDITIONS)
def test_conformance(edition):
    name = f"python_partners(edition={edition},rules=no-bounce+start-swap,timed_turns=40)"
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_conformance_to_the_last_pawn():
    game = PartnersGame({"board": "b9,h2,h3,h4/r9,h2,h3,h4/y9,h2,h3,h4/g9,h2,h3,h4"})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_a_short_game_conforms_and_its_players_know_how_long_is_left():
    game = pyspiel.load_game("python_partners(edition=duo,deals=2)")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    state, chance = game.new_initial_state(), random.Random(1)
    while state.is_chance_node():
        advance(state, chance)
    state = state.resample_from_infostate(0, chance.random)
    assert (state.view(0).deals_left, state.observation_tensor(0)[-1]) == (2, 2)
    assert "; deals left 2;" in state.information_state_string(0)
    with pytest.raises(PartnersError, match="not both"):
        PartnersGame({"deals": 2, "timed_turns": 9})


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_makes_the_same_states(copied):
    game = PartnersGame({"edition": "duo", "board": "a1+a5/-/-/-", "deals": np.int64(3)})
    assert str(copied(game)) == str(game)
    assert str(copied(game).new_initial_state()) == str(game.new_initial_state())


def test_openspiel_can_write_a_playthrough():
    text = playthrough("python_partners(edition=duo,deals=1)", None, seed=1)
    assert "IsTerminal() = True" in text


def test_chance_picks_a_dealer_and_deals_from_what_is_left():
    state = PartnersGame().new_initial_state()
    assert state.chance_outcomes() == [(0, 0.25), (1, 0.25), (2, 0.25), (3, 0.25)]
    state.apply_action(3)
    for _ in range(4):
        state.apply_action(0)
    assert state.chance_outcomes() == [(card, 4 / 52) for card in range(1, 14)]
    with pytest.raises(PartnersError):
        state.apply_action(0)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_resampled_state_has_the_same_information_state_and_plays_on(edition):
    state, chance = PartnersGame({"edition": edition}).new_initial_state(), random.Random(1)
    seen, differed = set(), 0
    for _ in range(260):
        advance(state, chance)
        player = chance.randrange(state.num_players())
        other = state.resample_from_infostate(player, chance.random)
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.observation_tensor(player) == state.observation_tensor(player)
        differed += str(other) != str(state)
        advance(other, chance)
        if not state.is_chance_node():
            # With perfect recall no player meets the same information state twice.
            assert state.information_state_string() not in seen
            seen.add(state.information_state_string())
    assert differed > 150
    assert "; past " in state.information_state_string(0)


def test_a_state_from_a_view():
    view = exchanged(Game.new(seed=1)).view("yellow")
    state = PartnersGame().state_from_view(view, seed=np.int64(1))
    assert state.view(1) == view
    assert {state.move_for(action) for action in state.legal_actions()} == set(view.legal)
    assert PartnersGame().state_from_view(Game.new().view("green")).current_player() == 2
    with pytest.raises(PartnersError, match="another edition"):
        PartnersGame({"edition": "duo"}).state_from_view(view)


def test_openspiels_own_ismcts_bot_plays_a_game():
    game = PartnersGame({"edition": "duo", "board": "a1+a5/b1+b5/c1/d1", "timed_turns": 8})
    numbers = np.random.RandomState(1)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, numbers), 1.4, 12, random_state=numbers)
    state, chance = game.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        if state.is_chance_node():
            advance(state, chance)
        else:
            state.apply_action(bot.step(state))
    assert sorted(state.returns()) == [-1, 1]
