"""Describes a position by what a good player thinks about."""

import numpy as np

from partners.bots.mind import inputs as at
from partners.bots.mind.inputs import LEADS, ODDS, SUPPLIES, USES, Inputs, switch_on
from partners.bots.mind.reach import CROSSINGS, GAPS, Reach
from partners.bots.mind.sight import Sight
from partners.engine.board import Board, blockades, colours_to_move, in_play, lane_of, steps_left
from partners.engine.cards import ALL_KINDS, MAX_KINDS, NO_CARD, first_card, kind, one, size
from partners.engine.game import NOBODY
from partners.engine.kernel import inlined, kernel
from partners.engine.primitives import lowest_bit
from partners.engine.structs import Struct, array
from partners.engine.tables import LANES, MAX_COLOURS, MAX_HAND, MAX_PAWNS, MAX_SEATS, Rules

_NEAR_HOME = 48
"""The longest way that a hand is planned for; the sums must fit in one number."""


class Colour(Struct):
    """What has been worked out about a colour. Sets of cards are as in `engine.cards`."""

    known: int
    """The cards that will be played for it, as far as they are known."""
    hidden: int
    """How many more there are."""
    lane: int
    alone: int
    starts: int
    moves: int
    captures: int
    enters: int
    locks: int


class Notes(Struct):
    colours: list[Colour] = array(Colour, MAX_COLOURS)
    walkers: int
    walker_colours: list[int] = array(np.uint8, MAX_COLOURS * MAX_PAWNS)
    walker_spots: list[int] = array(np.uint8, MAX_COLOURS * MAX_PAWNS)
    """The pawns that are on the track."""


@kernel
def describe(
    rules: Rules, reach: Reach, sight: Sight, board: Board, notes: Notes, inputs: Inputs
) -> None:
    inputs.count = 0
    _describe_table(rules, reach, sight, inputs)
    _note_cards(rules, sight, board, notes)
    barred = blockades(rules, board)
    notes.walkers = 0
    for colour in range(rules.colours):
        _describe_colour(rules, reach, sight, board, barred, colour, notes, inputs)
    for walker in range(notes.walkers):
        _describe_danger(rules, reach, sight, barred, walker, notes, inputs)
    _describe_hand(rules, reach, sight, board, notes, inputs)
    if sight.time_up:
        _describe_clock(rules, sight, board, inputs)


@inlined
def clockwise(number: int, origin: int, count: int) -> int:
    return number - origin + count * (number < origin)


@inlined
def _describe_table(rules: Rules, reach: Reach, sight: Sight, inputs: Inputs) -> None:
    me, seats = sight.seat, rules.seats
    switch_on(inputs, at.ALWAYS)
    if sight.sizes[me] and not sight.hand:
        switch_on(inputs, at.WATCHING)
    switch_on(inputs, at.ROUND + (sight.deal - 1) * MAX_SEATS + clockwise(sight.dealer, me, seats))
    if sight.giving or sight.turn == NOBODY:
        switch_on(inputs, at.TURN + MAX_SEATS + sight.giving)
    else:
        switch_on(inputs, at.TURN + clockwise(sight.turn, me, seats))
        for seat in range(seats):
            held = clockwise(seat, me, seats) * (MAX_HAND + 1) + sight.sizes[seat]
            switch_on(inputs, at.HELD + held)
    last = sight.deal == rules.deals
    if last and sight.turn == NOBODY:
        return
    # A hand with a start card or a swap is seldom put down, so those are among the rest.
    unseen = size(sight.unseen)
    _describe_supply(rules, sight, 0 + last, reach.starts, unseen - sight.buried, inputs)
    _describe_supply(rules, sight, 2 + last, reach.swaps, unseen - sight.buried, inputs)
    _describe_supply(rules, sight, 4 + last, reach.splits, unseen, inputs)
    _describe_supply(rules, sight, 6 + last, reach.backs, unseen, inputs)


@inlined
def _describe_supply(
    rules: Rules, sight: Sight, row: int, cards: int, among: int, inputs: Inputs
) -> None:
    count = size(sight.unseen & cards)
    share, usual = 10 * count * size(rules.deck), among * size(rules.deck & cards)
    grade = (count > 0) * (
        1 + (share > 7 * usual) + (share > 10 * usual) + (share > 13 * usual) + (share > 17 * usual)
    )
    switch_on(inputs, at.SUPPLY + row * SUPPLIES + grade)


@inlined
def _note_cards(rules: Rules, sight: Sight, board: Board, notes: Notes) -> None:
    for colour in range(rules.colours):
        notes.colours[colour].known = notes.colours[colour].hidden = 0
    for seat in range(rules.seats):
        known = sight.hand if seat == sight.seat else 0
        if sight.gift != NO_CARD and seat == rules.receiver[sight.seat]:
            known = one(sight.gift)
        hidden = max(sight.sizes[seat] - size(known), 0)
        colours = colours_to_move(rules, board, seat)
        while colours:
            noted = notes.colours[lowest_bit(colours)]
            colours &= colours - 1
            noted.known |= known
            noted.hidden += hidden


@inlined
def _odds(rules: Rules, sure: int, draws: int, among: int, later: int) -> int:
    """9 for a card known to be held; 3 to 8 by `draws / among`, the number expected in the hands;
    1 or 2 by how common the cards `later` are, if they can come only in a later deal; else 0."""
    tenths = 10 * draws
    likely = (
        3
        + (tenths > among)
        + (tenths > 2 * among)
        + (2 * tenths > 7 * among)
        + (tenths > 6 * among)
        + (tenths > 10 * among)
    )
    distant = (later != 0) + (6 * size(rules.deck & later) > size(rules.deck))
    return ODDS - 1 if sure else likely if draws else distant


@inlined
def _odds_for(rules: Rules, sight: Sight, noted: Colour, cards: int, among: int) -> int:
    draws = size(sight.unseen & cards) * noted.hidden
    return _odds(rules, noted.known & cards, draws, among, cards)


@inlined
def _describe_colour(
    rules: Rules,
    reach: Reach,
    sight: Sight,
    board: Board,
    barred: int,
    colour: int,
    notes: Notes,
    inputs: Inputs,
) -> None:
    first = at.first_of_colour(rules, clockwise(colour, sight.seat, rules.colours))
    noted, pawns = notes.colours[colour], board.pawns[colour] + 0
    lane, out = lane_of(rules, pawns), in_play(pawns)
    alone = 1 if out == rules.locked[lane] + 1 and out < rules.pawns else 0
    switch_on(inputs, first + at.HOME + lane * (MAX_PAWNS + 1) + rules.pawns - out)
    house_rules = rules.house_rules + 0
    while house_rules:
        switch_on(inputs, first + at.HOUSE + lowest_bit(house_rules) * LANES + lane)
        house_rules &= house_rules - 1
    moves = enters = locks = 0
    while pawns:
        spot = pawns & 255
        pawns >>= 8
        cards = reach.moves[alone][lane][spot]
        enters |= reach.enters[alone][lane][spot]
        locks |= reach.locks[alone][lane][spot]
        if spot < rules.lane_start:
            switch_on(inputs, first + at.PROGRESS + rules.progress[spot])
            notes.walker_colours[notes.walkers], notes.walker_spots[notes.walkers] = colour, spot
            notes.walkers += 1
            field = reach.next_field[spot]
            if field and barred >> colour + field & 1:
                cards &= reach.stops_short[alone][spot]
                friendly = rules.team_of[field] == 0
                switch_on(inputs, first + at.BLOCKED + friendly * GAPS + reach.gap[spot])
        moves |= cards
    noted.lane, noted.alone, noted.captures = lane, alone, 0
    noted.moves, noted.enters, noted.locks = moves, enters, locks
    noted.starts = reach.starts if out < rules.pawns else 0
    unseen = size(sight.unseen)
    if enters:
        switch_on(inputs, first + at.ENTERING + _odds_for(rules, sight, noted, enters, unseen))
    if locks:
        switch_on(inputs, first + at.LOCKING + _odds_for(rules, sight, noted, locks, unseen))
    if noted.starts:
        odds = _odds_for(rules, sight, noted, reach.starts, unseen - sight.buried)
        switch_on(inputs, first + at.STARTING + (out == rules.locked[lane]) * ODDS + odds)


@inlined
def _describe_danger(
    rules: Rules, reach: Reach, sight: Sight, barred: int, walker: int, notes: Notes, inputs: Inputs
) -> None:
    colours, spots = notes.walker_colours, notes.walker_spots
    colour, spot = colours[walker] + 0, spots[walker]
    first = at.first_of_colour(rules, clockwise(colour, sight.seat, rules.colours))
    first += at.DANGER + reach.zone[spot] * (ODDS + 1)
    for other in (walker - 1, walker + 1):
        if 0 <= other < notes.walkers and colours[other] == colour and spots[other] == spot:
            switch_on(inputs, first + ODDS)
            return
    sure = draws = later = 0
    for other in range(notes.walkers):
        enemy = colours[other]
        if rules.team_of[enemy] != rules.team_of[colour]:
            noted = notes.colours[enemy]
            target = rules.seen_by[colour][enemy][spot]
            hits = reach.hits[noted.alone][spots[other]][target]
            cards = hits & (reach.jumps if hits >> CROSSINGS & barred >> enemy else ALL_KINDS)
            noted.captures |= cards
            sure |= noted.known & cards
            draws += size(sight.unseen & cards) * noted.hidden
            later |= cards
    switch_on(inputs, first + _odds(rules, sure, draws, size(sight.unseen), later))


@inlined
def _use(rules: Rules, board: Board, notes: Notes, seat: int, card: int) -> int:
    """The best that the card could do for the seat now, as one of `USES`."""
    use, cards, colours = 0, kind(card), colours_to_move(rules, board, seat)
    while colours:
        noted = notes.colours[lowest_bit(colours)]
        colours &= colours - 1
        use = max(
            use,
            1 * (noted.moves & cards != 0),
            2 * (noted.captures & cards != 0),
            3 * (noted.enters & cards != 0),
            4 * (noted.locks & cards != 0),
            5 * (noted.starts & cards != 0 and noted.enters & cards == 0),
        )
    return max(use, rules.cards[card].swaps * (notes.walkers > 1))


@inlined
def _describe_hand(
    rules: Rules, reach: Reach, sight: Sight, board: Board, notes: Notes, inputs: Inputs
) -> None:
    phase = sight.giving * MAX_KINDS
    if sight.gift != NO_CARD:
        use = _use(rules, board, notes, rules.receiver[sight.seat] + 0, sight.gift)
        switch_on(inputs, at.GIFT + (phase + sight.gift) * USES + use)
    hand, sums, back = sight.hand, 1, 0
    while hand:
        card = first_card(hand)
        hand -= one(card)
        use = _use(rules, board, notes, sight.seat, card)
        switch_on(inputs, at.HAND + (phase + card) * USES + use)
        # A bit for each distance that some of the cards add up to.
        options, before = rules.cards[card], sums & (1 << _NEAR_HOME) - 1
        for way in range(options.ways):
            sums |= before << max(options.steps[way], 0)
            back = max(back, -options.steps[way])
        for steps in range(options.split):
            sums |= before << steps + 1
    if sight.hand:
        _describe_plans(rules, reach, sight, board, sums, back, notes, inputs)


@inlined
def _describe_plans(
    rules: Rules,
    reach: Reach,
    sight: Sight,
    board: Board,
    sums: int,
    back: int,
    notes: Notes,
    inputs: Inputs,
) -> None:
    mine = colours_to_move(rules, board, sight.seat)
    for walker in range(notes.walkers):
        colour = notes.walker_colours[walker]
        if mine >> colour & 1:
            progress = rules.progress[notes.walker_spots[walker]]
            backing = back > 0 and progress <= back
            way = back + 1 - progress if backing else reach.track + 1 - progress
            room = lowest_bit(notes.colours[colour].lane | 1 << rules.pawns)
            ends = sums >> min(way, _NEAR_HOME) & (1 << room) - 1
            if ends and way < _NEAR_HOME:
                switch_on(inputs, at.PLAN + 4 * sight.giving + 2 * backing + (ends >> room - 1))


@inlined
def _describe_clock(rules: Rules, sight: Sight, board: Board, inputs: Inputs) -> None:
    most = 0
    for seat in range(rules.seats):
        most = max(most, sight.sizes[seat])
    switch_on(inputs, at.CLOCK + most)
    team = rules.team_of[sight.seat] + 0
    for other in range(rules.teams):
        if other != team:
            lead = steps_left(rules, board, other) - steps_left(rules, board, team)
            # Finer grades for a closer race.
            grade = min(int(1.8 * abs(lead) ** 0.5), LEADS // 2)
            row = (clockwise(other, team, rules.teams) - 1) * LEADS + LEADS // 2
            switch_on(inputs, at.LEAD + row + (grade if lead > 0 else -grade))
