"""The reasons for and against a play: what it does, and what it leaves."""

from collections.abc import Iterator
from functools import cached_property

from partners.coach.effects import effects, steps_gained, team_of
from partners.coach.remarks import Remark, Topic, weight
from partners.coach.threats import Holdings, Threat, possible_cards, threats_from, victims
from partners.rules import CARDS, Board, Move, View, legal_moves
from partners.rules.pawn_moves import Pawn, Walk


class Play:
    """The facts about one play, each worked out when it is first needed."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move = view, move
        self.effects = effects(move)
        self.rest = list(view.hand)
        self.rest.remove(str(move.card))

    @cached_property
    def remarks(self) -> list[Remark]:
        """What it does comes first."""
        if self.effects[0].topic is Topic.WINS:
            return self.effects
        left = [*_clock(self), *self.safety, *self.rest_of_hand, *self.blockades]
        return [*self.effects[:2], *sorted(left, key=weight)]

    @property
    def lead(self) -> int:
        """In steps, over the nearest other team."""
        left = list(self.move.board.score)
        own = left.pop(team_of(self.move))
        return min(left) - own

    @cached_property
    def threats(self) -> dict[Pawn, Threat]:
        return self.threats_on(self.move.board)

    def threats_on(self, board: Board) -> dict[Pawn, Threat]:
        return threats_from(board, self.move.seat, self._possible_cards)

    @cached_property
    def _possible_cards(self) -> Holdings:
        return possible_cards(self.view)

    @cached_property
    def following(self) -> tuple[Move, ...]:
        """What the rest of the hand can play, if the others leave the board alone."""
        return legal_moves(self.move.board, self.move.seat, self.rest)

    @cached_property
    def safety(self) -> list[Remark]:
        return list(_safety(self))

    @cached_property
    def rest_of_hand(self) -> list[Remark]:
        return list(_rest_of_hand(self))

    @cached_property
    def blockades(self) -> list[Remark]:
        return list(_blockades(self.move))


def named(board: Board, pawn: Pawn) -> tuple[str, str]:
    """Its colour and its place."""
    edition = board.edition
    return edition.colours[pawn.colour], edition.track.names[pawn.colour][pawn.place]


def _clock(play: Play) -> Iterator[Remark]:
    if play.view.time_up and (lead := play.lead):
        topic = Topic.LEADS_ON_TIME if lead > 0 else Topic.TRAILS_ON_TIME
        yield Remark(topic, lead > 0, steps=abs(lead))


def _safety(play: Play) -> Iterator[Remark]:
    move, board, track = play.move, play.move.board, play.view.edition.track
    before, after = play.threats_on(move.before), play.threats

    def furthest(pawns: list[Pawn]) -> Pawn | None:
        return max(pawns, key=lambda pawn: (pawn.place, pawn.colour), default=None)

    def remark(topic: Topic, pawn: Pawn, threat: Threat) -> Remark:
        return Remark(topic, topic is Topic.ESCAPES, *named(board, pawn), *threat)

    newly = [pawn for pawn in after if pawn not in before]
    gone = [
        pawn
        for pawn in before
        if pawn.place not in board.pawns[pawn.colour]
        and len(board.pawns[pawn.colour]) >= len(move.before.pawns[pawn.colour])
        and all(other.colour != pawn.colour for other in newly)
    ]
    if pawn := furthest(gone):
        yield remark(Topic.ESCAPES, pawn, before[pawn])
    if pawn := furthest(newly) or furthest([pawn for pawn in after if pawn.place > track.span]):
        yield remark(Topic.EXPOSES, pawn, after[pawn])
    for colour in board.edition.team_colours[team_of(move)]:
        for place in dict.fromkeys(board.pawns[colour]):
            if place and move.before.pawns[colour].count(place) < 2 <= board.pawns[colour].count(
                place
            ):
                yield Remark(Topic.STACKS, True, *named(board, Pawn(colour, place)))


def _rest_of_hand(play: Play) -> Iterator[Remark]:
    move, rest, following = play.move, play.rest, play.following
    if not rest:
        return
    if not following:
        yield Remark(Topic.STRANDS_HAND, False)
    elif plan := _plan(move, following):
        yield plan
    elif kept := [card for card in dict.fromkeys(rest) if CARDS[card].swaps or CARDS[card].split]:
        yield Remark(Topic.KEEPS, True, cards=tuple(kept[:1]))


def _plan(move: Move, following: tuple[Move, ...]) -> Remark | None:
    """What the next card can do to a pawn, if the others leave the board alone."""
    board, edition = move.board, move.board.edition
    ring = edition.track.ring
    for colour in edition.team_colours[team_of(move)]:
        home = sum(place >= ring for place in board.pawns[colour])
        cards = [
            str(after.card)
            for after in following
            if sum(place >= ring for place in after.board.pawns[colour]) > home
        ]
        if cards:
            name = edition.colours[colour]
            return Remark(Topic.PREPARES_HOME, True, name, cards=tuple(dict.fromkeys(cards)))
    for after in following:
        walk = after.pawn_moves[0]
        if isinstance(walk, Walk) and walk.steps < 0 and steps_gained(after) > 0:
            name = edition.colours[walk.colour]
            return Remark(Topic.PREPARES_BACK, True, name, cards=(str(after.card),))
    captures = [(pawn, str(after.card)) for after in following for pawn in victims(after)]
    if not captures:
        return None
    pawn, card = max(captures, key=lambda capture: capture[0].place)
    return Remark(Topic.PREPARES_CAPTURE, True, *named(board, pawn), cards=(card,))


def _blockades(move: Move) -> Iterator[Remark]:
    """The pawn nearest behind each of the team's blockades, if it is within half a quarter."""
    board, edition, track = move.board, move.board.edition, move.board.edition.track
    team = team_of(move)
    for owner in edition.team_colours[team]:
        was, stays = 0 in move.before.pawns[owner], 0 in board.pawns[owner]
        behind = [
            (gap, Pawn(colour, place))
            for colour, places in enumerate(board.pawns)
            for place in places
            if colour != owner and (gap := track.seen_by(colour, owner, 0) - place) > 0
        ]
        if not (was or stays) or not behind or min(behind)[0] > track.span // 2:
            continue
        pawn = min(behind)[1]
        helps = stays != (edition.team_of(pawn.colour) == team)
        yield Remark(Topic.BLOCKS if stays else Topic.UNBLOCKS, helps, *named(board, pawn))
