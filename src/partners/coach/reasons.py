"""Picks the few reasons that are told of a move, so that they explain its rank."""

from collections.abc import Iterable

from partners.coach.differences import play_differences
from partners.coach.gifts import Gift, gift_differences
from partners.coach.plays import Play
from partners.coach.remarks import Difference, Remark, Topic

MOST_REMARKS = 3
_SAME_POINT = {
    Topic.RACES: Topic.ADVANCES,
    Topic.GAINS_LESS: Topic.ADVANCES,
    Topic.STRANDS_CARD: Topic.STRANDS_HAND,
}


def reasons_for(best: Play | Gift, other: Play | Gift, close: bool) -> tuple[Remark, ...]:
    """The first is always in its favour, and is something that `other` lacks."""
    if best.remarks[0].topic is Topic.WINS:
        return (best.remarks[0],)
    unnamed = Remark(Topic.CLOSE_CALL if close else Topic.PLAYS_OUT_BEST, True)
    merit = next((difference.merit for difference in _differences(best, other)), unnamed)
    return fewest([merit, *best.remarks])


def reasons_against(worse: Play | Gift, best: Play | Gift) -> tuple[Remark, ...]:
    """What makes it worse comes first."""
    faults = [difference.fault for difference in _differences(best, worse) if difference.fault]
    faults += [
        remark for remark in worse.remarks if not remark.helps and remark not in best.remarks
    ]
    return fewest([faults[0] if faults else Remark(Topic.PLAYS_OUT_WORSE, False), *worse.remarks])


def reasons_alone(move: Play | Gift) -> tuple[Remark, ...]:
    """With nothing to compare it to."""
    if len(move.view.legal) == 1 and not move.remarks[0].helps:
        return fewest([Remark(Topic.ONLY_MOVE, True), *move.remarks])
    return fewest(move.remarks)


def fewest(remarks: Iterable[Remark]) -> tuple[Remark, ...]:
    """The first few that say different things."""
    distinct: dict[object, Remark] = {}
    for remark in remarks:
        distinct.setdefault((_SAME_POINT.get(remark.topic, remark.topic), remark.colour), remark)
    told = list(distinct.values())
    # The price of a move must not be crowded out by its merits.
    warning = next((remark for remark in told[MOST_REMARKS:] if not remark.helps), None)
    if warning and all(remark.helps for remark in told[:MOST_REMARKS]):
        told[MOST_REMARKS - 1] = warning
    return tuple(told[:MOST_REMARKS])


def _differences(better: Play | Gift, worse: Play | Gift) -> list[Difference]:
    """The largest first."""
    if isinstance(better, Gift) and isinstance(worse, Gift):
        found = gift_differences(better, worse)
    else:
        assert isinstance(better, Play)
        assert isinstance(worse, Play)
        found = play_differences(better, worse)
    return sorted(found, key=lambda difference: -difference.size)
