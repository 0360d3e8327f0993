"""The reasons for and against a play: what it does, and what it leaves."""

from collections.abc import Iterator

from partners.coach.effects import effects, steps_gained
from partners.coach.remarks import Remark, Topic, weight
from partners.coach.threats import Threat, threats, victims
from partners.rules import CARDS, Board, Move, View, legal_moves
from partners.rules.pawn_moves import Pawn, Walk

MOST_REMARKS = 3


def remarks_on_play(view: View, move: Move) -> tuple[Remark, ...]:
    done = effects(move)
    if done[0].topic is Topic.WINS:
        return (done[0],)
    left = [*_clock(view, move), *_safety(view, move), *_rest_of_hand(view, move)]
    left += _blockades(move)
    remarks = [*done[:2], *sorted(left, key=weight)]
    # The price of a move must not be crowded out by its merits.
    warning = next((remark for remark in remarks[MOST_REMARKS:] if not remark.helps), None)
    if warning and all(remark.helps for remark in remarks[:MOST_REMARKS]):
        remarks[MOST_REMARKS - 1] = warning
    return tuple(remarks[:MOST_REMARKS])


def _team(move: Move) -> int:
    edition = move.board.edition
    return edition.team_of(edition.seat_number(move.seat))


def _about(board: Board, pawn: Pawn) -> tuple[str, str]:
    edition = board.edition
    return edition.colours[pawn.colour], edition.track.names[pawn.colour][pawn.place]


def _clock(view: View, move: Move) -> Iterator[Remark]:
    if view.time_up:
        left = [move.board.steps_left(team) for team in range(view.edition.team_count)]
        own = left.pop(_team(move))
        if lead := min(left) - own:
            topic = Topic.LEADS_ON_TIME if lead > 0 else Topic.TRAILS_ON_TIME
            yield Remark(topic, lead > 0, steps=abs(lead))


def _safety(view: View, move: Move) -> Iterator[Remark]:
    board, track = move.board, move.board.edition.track
    before, after = threats(view, move.before), threats(view, board)

    def furthest(pawns: list[Pawn]) -> Pawn | None:
        return max(pawns, key=lambda pawn: (pawn.place, pawn.colour), default=None)

    def remark(topic: Topic, pawn: Pawn, threat: Threat) -> Remark:
        return Remark(topic, topic is Topic.ESCAPES, *_about(board, pawn), *threat)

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
    for colour in board.edition.team_colours[_team(move)]:
        for place in dict.fromkeys(board.pawns[colour]):
            if place and move.before.pawns[colour].count(place) < 2 <= board.pawns[colour].count(
                place
            ):
                yield Remark(Topic.STACKS, True, *_about(board, Pawn(colour, place)))


def _rest_of_hand(view: View, move: Move) -> Iterator[Remark]:
    rest = list(view.hand)
    rest.remove(str(move.card))
    if not rest:
        return
    following = legal_moves(move.board, move.seat, rest)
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
    for colour in edition.team_colours[_team(move)]:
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
    return Remark(Topic.PREPARES_CAPTURE, True, *_about(board, pawn), cards=(card,))


def _blockades(move: Move) -> Iterator[Remark]:
    """The pawn nearest behind each of the team's blockades, if it is within half a quarter."""
    board, edition, track = move.board, move.board.edition, move.board.edition.track
    team = _team(move)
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
        yield Remark(Topic.BLOCKS if stays else Topic.UNBLOCKS, helps, *_about(board, pawn))
