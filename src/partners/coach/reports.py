"""A review as JSON, for `partners review --json` and for the page."""

from typing import Any

from partners.coach.grades import Grade
from partners.coach.reviews import Performance, Review, Step
from partners.records import Record
from partners.rules import Dealt, Moved, TakenBack, TimeUp

Json = dict[str, Any]
_PLACES = 4


def summary_json(record: Record, review: Review) -> Json:
    game = review.game
    return {
        "edition": game.edition.name,
        "rules": game.start.ruleset.rules,
        "tags": record.tags,
        "result": record.result,
        "winners": game.winners,
        "players": [
            _player_json(player, record.players.get(seat))
            for seat, player in review.players.items()
        ],
    }


def step_json(step: Step) -> Json:
    shared = {
        "turn": step.turn,
        "chances": [round(chance, _PLACES) for chance in step.chances],
    }
    match step.event:
        case Moved() as moved if verdict := step.verdict:
            better = verdict.grade not in (Grade.FORCED, Grade.BEST)
            return shared | {
                "kind": verdict.played.move.kind,
                "seat": moved.seat,
                "grade": verdict.grade,
                "lost": round(verdict.lost, _PLACES),
                "played": verdict.played.to_json(),
                "better": verdict.best.to_json() if better else None,
                "hinted": moved.hinted,
                "stand_in": moved.stand_in,
                "taken_back": step.taken_back,
                "counts": step.counts,
            }
        case Dealt(dealer=dealer):
            luck = [round(luck, _PLACES) for luck in step.luck]
            return shared | {"kind": "deal", "dealer": dealer, "luck": luck}
        case TakenBack(turns=turns):
            return shared | {"kind": "take_back", "turns": turns}
    return shared | {"kind": "time_up" if isinstance(step.event, TimeUp) else "given_up"}


def _player_json(player: Performance, name: str | None) -> Json:
    return {
        "seat": player.seat,
        "name": name,
        "choices": player.choices,
        "grades": {grade.value: count for grade, count in player.grades.items()},
        "lost": round(player.lost, _PLACES),
        "lost_per_move": round(player.lost_per_move, _PLACES + 2),
        "luck": round(player.luck, _PLACES),
        "hints": player.hints,
        "taken_back": player.taken_back,
    }
