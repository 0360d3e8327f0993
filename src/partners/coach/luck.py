"""The luck of a deal: what each hand was worth, less what a hand from that deck is on average."""

from dataclasses import replace
from random import Random
from statistics import fmean

from partners.bots.evaluation import Company, chances
from partners.coach.length import view_of
from partners.rules import Position

OTHER_HANDS = 6


def luck_of_deal(
    dealt: Position, company: Company = "ordinary", deals_left: int | None = None
) -> tuple[float, ...]:
    """By seat, as chances of winning. `dealt` is the position before the first gift."""
    edition, size = dealt.edition, dealt.edition.hand_size
    deck = sorted([*dealt.stock, *(card for hand in dealt.hands for card in hand)])
    # Any seed will do that keeps a review the same each time, and differs between deals.
    chance = Random(f"{dealt.shuffles} {dealt.deal} {dealt.board}")
    luck = []
    for number, seat in enumerate(edition.seats):
        view, team = view_of(dealt, seat, deals_left), edition.team_of(number)
        # Hands that share no card are a fairer sample of the deck than hands drawn apart.
        cards = chance.sample(deck, size * min(OTHER_HANDS, len(deck) // size))
        others = [tuple(cards[first : first + size]) for first in range(0, len(cards), size)]
        usual = fmean(chances(replace(view, hand=hand), company)[team] for hand in others)
        luck.append(chances(view, company)[team] - usual)
    return tuple(luck)
