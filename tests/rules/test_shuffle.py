"""Chance from a secret: the same for ever, and even."""

from collections import Counter
from hashlib import sha256
from itertools import islice

from partners.rules import Dealt, Game
from partners.rules.shuffle import commitment, draw, new_secret, secret_from_seed, shuffled
from tests.games import dealt, played_out, random_play, whole_game


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_seed_gives_the_same_cards_in_every_version():
    assert secret_from_seed(1) == "81e4ba3bc2097d85ac4734eb3ad794fd4a2980b2e0b22569418e60e5550b4c32"
    deals = [event for event in whole_game(seed=1).events if isinstance(event, Dealt)]
    assert deals[0] == Dealt(
        "red",
        (
            ("start/8", "-4", "swap", "9"),
            ("7x1", "5", "start/8", "7x1"),
            ("10", "-4", "start", "12"),
            ("3", "12", "9", "start/13"),
        ),
    )
    assert deals[1].hands[0] == ("6", "swap", "2", "start")
    assert deals[3].hands[0] == ("start/13", "start", "10", "1/14")


def test_a_secret_has_256_fresh_bits_and_its_commitment_is_its_hash():
    secret = new_secret()
    assert len(bytes.fromhex(secret)) == 32
    assert secret != new_secret()
    assert commitment(secret) == sha256(secret.encode()).hexdigest()
    assert Game.new().secret != Game.new().secret


def test_a_draw_rejects_the_numbers_that_would_favour_low_remainders():
    # Taking remainders without rejection would put half of these in the lowest third.
    third = 1 << 30
    counts = Counter(draw("secret", str(label), 3 * third) // third for label in range(3000))
    assert chi_squared(counts) < 13.8  # p = 0.001 with 2 degrees of freedom


def test_every_order_is_equally_likely():
    counts = Counter(tuple(shuffled(str(secret), "test", "abcd")) for secret in range(12_000))
    assert len(counts) == 24
    assert chi_squared(counts) < 49.7  # p = 0.001 with 23 degrees of freedom


def test_the_cards_do_not_depend_on_the_play():
    def deals(seed):
        *_, game = islice(random_play(Game.new(seed=9), seed), 150)
        return [event for event in game.events if isinstance(event, Dealt)][:5]

    assert deals(1) == deals(2)


def test_a_game_dealt_elsewhere_is_played_on_from_the_cards_that_are_left():
    begun = played_out(dealt("2 2 2 2 | 3 3 3 3 | 5 5 5 5 | 6 6 6 6"))
    game = Game.replay(begun.start, begun.events, secret_from_seed(1))
    assert game.position.deal == 2
    assert not {"2", "3", "5", "6"} & {card for hand in game.position.hands for card in hand}
