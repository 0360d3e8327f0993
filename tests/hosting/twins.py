"""Two games that look the same from one seat, but differ in all that it cannot see."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from partners.bots import make_bot
from partners.rules import Game
from partners.rules.legal import can_play


@dataclass
class Deal:
    dealer: str
    shuffle: int
    held: list
    """Each seat's hand after the gifts."""
    gifts: list
    turns: list = field(default_factory=list)
    """The seat's number, the move, and the board before it."""

    def dealt(self, edition):
        hands = [list(hand) for hand in self.held]
        for giver, gift in enumerate(self.gifts):
            hands[edition.receiver(giver)].remove(gift)
        return [[*hand, gift] for hand, gift in zip(hands, self.gifts, strict=True)]


def whole_game(edition, seed):
    game, bot, deals = Game.new(edition, seed=seed), make_bot("greedy", seed=seed), []
    while not game.over:
        giving, seat = game.position.phase == "give", game.to_act[0]
        move, before = bot.choose(game.view(seat)), game.board
        game = game.play(seat, move)
        position, seats = game.position, game.edition.seats
        if not giving:
            deals[-1].turns.append((seats.index(seat), move, before))
        elif position.phase == "play":
            gifts = [known[-1].gave for known in position.known]
            held = [list(hand) for hand in position.hands]
            deals.append(Deal(seats[position.dealer], position.shuffles, held, gifts))
    return deals


def cut_short(deals, count):
    """The last is dealt but not played, so none of its cards is ever seen."""
    return [*deals[: count - 1], replace(deals[count - 1], turns=[])]


def twin(edition, deals, observer, seed):
    """Other gifts, other cards put down or left over, and so another stock."""
    chance, stocks, twins = Random(seed), {}, []
    for deal in deals:
        stock = stocks.setdefault(deal.shuffle, Counter(edition.deck))
        stock.subtract(card for hand in deal.held for card in hand)
    for deal in deals:
        held, gifts = list(deal.held), list(deal.gifts)
        for seat in range(len(held)):
            if seat == observer:
                continue
            giver = edition.giver(seat)
            known = gifts[giver] if giver == observer else None
            held[seat] = _other_hand(deal, seat, known, stocks[deal.shuffle], chance)
            gifts[giver] = known or chance.choice(held[seat])
        twins.append(Deal(deal.dealer, deal.shuffle, held, gifts, deal.turns))
    return twins


def _other_hand(deal, seat, known, stock, chance):
    turns = [(move.card, board) for by, move, board in deal.turns if by == seat]
    hand = [card for card, _ in turns if card]
    unseen = Counter(deal.held[seat]) - Counter(hand)
    if unseen[known]:
        unseen[known] -= 1
        hand.append(known)
    put_down_on = next((board for card, board in turns if card is None), None)
    for card in unseen.elements():
        fits = [
            c for c in stock.elements() if not (put_down_on and can_play(put_down_on, seat, [c]))
        ]
        other = chance.choice(fits) if fits else card
        stock[other] -= 1
        stock[card] += 1
        hand.append(other)
    chance.shuffle(hand)
    return hand
