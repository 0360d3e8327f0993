import random
from dataclasses import replace

import pytest

from partners.coach import Grade, hint, review
from partners.coach.grades import ERRORS, judge
from partners.coach.setups import SetUpError, set_up
from partners.rules import EDITIONS, Board, Dealt, Game, Moved, PartnersError, parse_move
from tests.coach.samples import ONE_FROM_HOME, opening_moves
from tests.games import ALL_RULES, crowded_board, dealt


def under_way(edition, seed, rules=()):
    """Partway through a first deal, on a busy board."""
    chance = random.Random(f"{edition} {seed}")
    while (board := crowded_board(chance, edition, rules)).winning_team is not None:
        pass
    seats = len(board.edition.seats)
    return opening_moves(chance.randint(seats, 3 * seats), edition, rules, seed, str(board))


def with_other_hidden_cards(game, seat):
    """The same moves, but the cards that the others have kept are changed for undealt ones."""
    first, *moves = game.events
    stock = list(game.position.stock)
    random.Random(0).shuffle(stock)
    hands = [list(hand) for hand in first.hands]
    for number, other in enumerate(game.edition.seats):
        kept, received = list(game.position.hands[number]), game.view(other).received
        if received in kept:
            kept.remove(received)
        for card in kept if other != seat else ():
            hands[number][hands[number].index(card)] = stock.pop()
    return Game.replay(game.start, [Dealt(first.dealer, tuple(map(tuple, hands))), *moves])


def as_told(game, seat):
    verdicts = [
        (step.verdict.grade, step.verdict.played.to_json(), step.verdict.best.to_json())
        for step in review(game).steps
        if isinstance(step.event, Moved) and step.event.seat == seat
    ]
    return verdicts, [each.to_json() for each in hint(game.view(seat)).suggestions[:5]]


@pytest.mark.parametrize("edition", EDITIONS)
def test_hints_and_grades_do_not_depend_on_cards_that_the_seat_cannot_see(edition):
    compared = 0
    for seed in range(5):
        game = under_way(edition, seed, ALL_RULES if seed % 2 else ())
        if game.over or game.position.deal > 1:
            continue
        seat = game.to_act[0]
        twin = with_other_hidden_cards(game, seat)
        assert as_told(twin, seat) == as_told(game, seat)
        compared += twin.position.hands != game.position.hands
    assert compared >= 3


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_legal_move_is_ranked_and_explained_and_the_best_is_no_error(edition):
    for seed in range(6):
        game = under_way(edition, seed, ALL_RULES if seed % 2 else ())
        if game.over:
            continue
        view = replace(game.view(game.to_act[0]), time_up=seed % 3 == 0)
        advice = hint(view)
        assert {each.move for each in advice.suggestions} == set(view.legal)
        chances = [each.chance for each in advice.suggestions]
        assert chances[0] == pytest.approx(max(chances), abs=0.01)
        assert all(0 <= chance <= 1 for chance in chances)
        assert all(1 <= len(each.reasons) <= 3 for each in advice.suggestions[:20])
        assert judge(view, advice.best.move).grade not in ERRORS


def test_a_win_in_one_comes_first():
    advice = hint(set_up(Board.parse(ONE_FROM_HOME), "red", ["10", "2", "6"]))
    assert str(advice).splitlines()[0] == "2 b13+2 (100.0%): wins the game"
    assert repr(advice) == "<Hint 2 b13+2: 100.0%, of 3 moves>"


def test_a_split_in_another_order_is_the_same_move():
    view = set_up(Board.parse("r1,y5/-/-/-"), "red", ["7x1"])
    one, other = (
        parse_move(view.board, "red", f"7x1 {parts}") for parts in ("r1+3 y5+4", "y5+4 r1+3")
    )
    assert judge(view, one).lost == judge(view, other).lost
    assert str(judge(view, other).played.move) == "7x1 y5+4 r1+3"


def test_the_only_move_is_not_graded():
    view = set_up(Board.parse("r1/-/-/-"), "red", ["5", "5"])
    assert judge(view, view.legal[0]).grade is Grade.FORCED


@pytest.mark.parametrize("seat", ["yellow", None])
def test_there_is_no_hint_for_whoever_has_no_move(seat):
    game = dealt("2 3 5 6 | 2 3 5 6 | 2 3 5 6 | 2 3 5 6").play("yellow", "give 2")
    with pytest.raises(PartnersError, match="has no move to make"):
        hint(game.view(seat))


@pytest.mark.parametrize(
    ("hand", "details", "cause"),
    [
        ("5 5", {"seen": ["5", "5"], "gave": "5"}, "only 4 of the card 5"),
        ("2 3 5 6 9", {}, "a hand has 1 to 4 cards"),
        ("5", {"sizes": {"blue": -1}}, "a hand has 1 to 4 cards"),
        ("5", {"giving": True}, "a gift is chosen from 4 cards"),
        ("5", {"deal": 4}, "deals 1 to 3"),
        ("5", {"seen": [c for c in EDITIONS["classic"].deck if c != "5"]}, "more cards are held"),
    ],
)
def test_cards_that_no_deal_could_leave_are_refused(hand, details, cause):
    with pytest.raises(SetUpError, match=cause):
        set_up(Board.parse("r1/-/-/-"), "red", hand.split(), **details)


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_set_up_that_is_accepted_gets_advice(edition):
    chance, advised = random.Random(edition), 0
    for _ in range(30):
        board = crowded_board(chance, edition)
        seats, deck = (
            board.edition.seats,
            chance.sample(board.edition.deck, len(board.edition.deck)),
        )
        giving = chance.random() < 0.3
        details = {
            "sizes": {seat: chance.randint(0, 4) for seat in seats},
            "dealer": chance.choice(seats),
            "deal": chance.randint(1, board.edition.deals),
            "seen": deck[5 : chance.randrange(len(deck))],
            "gave": deck[4],
            "time_up": chance.random() < 0.3,
        }
        try:
            hand = deck[: 4 if giving else chance.randint(1, 4)]
            view = set_up(board, chance.choice(seats), hand, giving=giving, **details)
        except SetUpError:
            continue
        if board.winning_team is None:
            assert 0 <= hint(view).best.chance <= 1
            advised += 1
    assert advised >= 10
