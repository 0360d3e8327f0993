"""Two games that differ only in what a seat cannot know give that seat equal views."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from partners.rules import EDITIONS, Dealt, Game, IllegalMoveError, Moved
from partners.rules.shuffle import new_secret
from tests.games import random_play


def with_a_card_changed(game, seat, chance):
    """The same log, but another seat was dealt a card from the deck in place of one of its own,
    and gives that card if it gave the old one. None if the table would have noticed."""
    edition, events = game.edition, list(game.events)
    at = max(index for index, event in enumerate(events) if isinstance(event, Dealt))
    other = chance.choice([name for name in edition.seats if name != seat])
    number = edition.seat_number(other)
    hands = [list(hand) for hand in events[at].hands]
    index = chance.randrange(edition.hand_size)
    old, new = hands[number][index], chance.choice(game.position.stock)
    hands[number][index] = new
    events[at] = replace(events[at], hands=tuple(map(tuple, hands)))
    if Moved(other, f"give {old}") in events[at:]:
        if edition.seats[edition.receiver(number)] == seat and game.view(seat).received:
            return None
        events[events.index(Moved(other, f"give {old}"), at)] = Moved(other, f"give {new}")
    try:
        return Game.replay(game.start, events, new_secret()) if old != new else None
    except IllegalMoveError:
        return None


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_view_shows_nothing_of_other_hands_gifts_the_deck_or_the_secret(edition):
    chance = random.Random(edition)
    differed = set()
    for game in islice(random_play(Game.new(edition, seed=5)), 120):
        for seat in (None, chance.choice(game.edition.seats), chance.choice(game.edition.seats)):
            twin = with_a_card_changed(game, seat, chance)
            if twin is None:
                continue
            assert twin.view(seat) == game.view(seat)
            assert twin.view(seat).to_json() == game.view(seat).to_json()
            pairs = zip(game.position.known, twin.position.known, strict=True)
            for mine, theirs in ((one[-1], other[-1]) for one, other in pairs):
                differed |= {"gift"} if mine.gave != theirs.gave else set()
                differed |= {"put down"} if mine.put_down != theirs.put_down else set()
            differed |= {"hand"} if twin.position.hands != game.position.hands else set()
    assert differed == {"hand", "gift", "put down"}


def test_a_spectator_sees_no_cards():
    view = Game.new(seed=1).view(None)
    assert (view.seat, view.hand, view.legal, view.known) == (None, (), (), ())


def test_a_game_in_a_log_line_shows_no_cards_and_no_secret():
    game = Game.new(seed=1)
    assert repr(game) == "<Game classic: -/-/-/-, red, yellow, green, blue to give>"
    assert repr(game.position) == "<Position give, -/-/-/->"
    assert repr(game.events) == "(Dealt(dealer='red'),)"
