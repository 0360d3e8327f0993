"""Why a play can be good, from what everyone at the table can see."""

from partners.coach.differences import play_differences
from partners.coach.plays import Play
from partners.coach.reasons import fewest
from partners.coach.remarks import Remark, Topic
from partners.coach.setups import set_up
from partners.rules import Move

_MOST_ALTERNATIVES = 6
_ADDRESSED_TO_THE_MOVER = (Topic.LEADS_ON_TIME, Topic.TRAILS_ON_TIME)


def public_reasons(move: Move, deals_left: int | None = None) -> tuple[Remark, ...]:
    """All in its favour. The hand is secret, so it is compared with the card's other uses."""
    view = set_up(move.before, move.seat, [str(move.card)], deals_left=deals_left)
    play = Play(view, move)
    if play.effects[0].topic is Topic.WINS:
        return (play.effects[0],)
    # Those that an onlooker would think of first.
    others = [Play(view, other) for other in view.legal if other.board != move.board]
    others.sort(key=lambda other: -other.lead)
    found = [
        each for other in others[:_MOST_ALTERNATIVES] for each in play_differences(play, other)
    ]
    merits = [each.merit for each in sorted(found, key=lambda each: -each.size)]
    own = [remark for remark in play.remarks if remark.helps]
    own = [remark for remark in own if remark.topic not in _ADDRESSED_TO_THE_MOVER]
    if not others and not play.effects[0].helps:
        merits.append(Remark(Topic.ONLY_USE, True))
    return fewest([*merits[:2], *own] or [Remark(Topic.USES_UP, True)])
