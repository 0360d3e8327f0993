import pytest
from pettingzoo.test import api_test, seed_test

from partners import EDITIONS, Game, PartnersError, make_bot
from partners.adapters.pettingzoo import env
from tests.games import ALL_RULES

# PettingZoo's advice to name agents by number, and to have no mask in the observation.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def rewards_of_a_game(table, bot):
    rewards, planned = {}, []
    for agent in table.agent_iter():
        _, reward, over, _, _ = table.last()
        if over:
            rewards[agent] = reward
        elif not planned:
            planned = table.actions_for(bot.choose(table.view(agent)))
        table.step(None if over else planned.pop(0))
    return rewards


@pytest.mark.parametrize("edition", EDITIONS)
def test_conformance(edition):
    api_test(env(edition, ALL_RULES, timed_turns=100), num_cycles=100)
    seed_test(lambda: env(edition), num_cycles=40)


@pytest.mark.parametrize(("edition", "loss"), [("classic", -1), ("duo", -1), ("plus", -0.5)])
def test_the_winners_get_one_and_the_rewards_sum_to_nothing(edition, loss):
    table = env(edition, timed_turns=None if edition == "duo" else 60)
    table.reset(seed=1)
    rewards = rewards_of_a_game(table, make_bot("greedy", seed=1))
    winners = table.view("red").winners
    assert rewards == {seat: 1 if seat in winners else loss for seat in EDITIONS[edition].seats}
    assert sum(rewards.values()) == 0


def test_a_short_game_shows_its_deals_left_at_the_end_of_the_observation():
    api_test(env("duo", deals=60), num_cycles=20)
    short, whole = env(deals=2), env()
    for table in (short, whole):
        table.reset(seed=1)
    assert [*short.observe("red")["observation"]] == [*whole.observe("red")["observation"], 2]
    rewards_of_a_game(short, make_bot("greedy", seed=1))
    assert (short.view("red").deal, len(short.view("red").winners)) == (2, 2)


def test_a_seed_deals_the_cards_of_that_game_and_fixes_the_next():
    first, second = env(), env()
    for table in (first, second):
        table.reset(seed=7)
        assert table.view("red") == Game.new(seed=7).view("red")
        table.reset()
    assert first.view("red") == second.view("red") != Game.new(seed=7).view("red")


def test_only_the_selected_agent_has_actions_and_another_is_refused():
    table = env(board="r1/-/-/-", render_mode="ansi")
    table.reset(seed=1)
    assert [table.observe(seat)["action_mask"].sum() for seat in table.agents] == [4, 0, 0, 0]
    with pytest.raises(PartnersError, match="action 0 is not legal"):
        table.step(0)
    assert table.agent_selection == "red"
    assert table.render() == table.view("red").board.diagram()
