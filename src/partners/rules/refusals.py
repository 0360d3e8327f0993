"""Why something cannot be played, as a value that a page can translate and point at."""

from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    # The turn
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_GIVE = "must_give"
    ALREADY_GIVEN = "already_given"
    NOT_IN_HAND = "not_in_hand"
    MUST_PLAY = "must_play"
    NOTHING_TO_TAKE_BACK = "nothing_to_take_back"
    # The card
    WRONG_CARD = "wrong_card"
    NEEDS_START_CARD = "needs_start_card"
    NONE_WAITING = "none_waiting"
    MUST_START_ANOTHER = "must_start_another"
    # The pawn
    NO_PAWN = "no_pawn"
    NOT_YOUR_PAWN = "not_your_pawn"
    BLOCKED = "blocked"
    LOCKED = "locked"
    LANE_SHUT = "lane_shut"
    LANE_BLOCKED = "lane_blocked"
    BOUNCE_BLOCKED = "bounce_blocked"
    NO_BACK_IN_LANE = "no_back_in_lane"
    NO_BOUNCE = "no_bounce"
    MUST_LOCK = "must_lock"
    # The split
    STEPS_LEFT_OVER = "steps_left_over"
    TOO_MANY_STEPS = "too_many_steps"
    ALREADY_MOVED = "already_moved"
    ONE_COLOUR = "one_colour"
    # The swap
    SWAP_NEEDS_TWO = "swap_needs_two"
    SWAP_WAITING = "swap_waiting"
    SWAP_IN_LANE = "swap_in_lane"
    SWAP_IN_STACK = "swap_in_stack"
    SWAP_ON_START = "swap_on_start"


_ENGLISH = {
    Reason.GAME_OVER: "the game is over",
    Reason.NOT_YOUR_TURN: "it is not your turn",
    Reason.MUST_GIVE: "every player must give a card first",
    Reason.ALREADY_GIVEN: "you have already given a card in this deal",
    Reason.NOT_IN_HAND: "that card is not in your hand",
    Reason.MUST_PLAY: "you have a card that can be played, so you must play",
    Reason.NOTHING_TO_TAKE_BACK: (
        "only turns played in this deal can be taken back, or in the last until the gifts are given"
    ),
    Reason.WRONG_CARD: "the card does not do that",
    Reason.NEEDS_START_CARD: "a waiting pawn needs a start card",
    Reason.NONE_WAITING: "no pawn is waiting to start",
    Reason.MUST_START_ANOTHER: "the card must start another pawn too",
    Reason.NO_PAWN: "there is no such pawn on {place}",
    Reason.NOT_YOUR_PAWN: "you cannot move {colour}'s pawns",
    Reason.BLOCKED: "blocked by {colour} on {place}",
    Reason.LOCKED: "the pawn on {place} is locked",
    Reason.LANE_SHUT: "the pawn on {place} shuts the lane",
    Reason.LANE_BLOCKED: "the next space, {place}, is taken",
    Reason.BOUNCE_BLOCKED: "the pawn would bounce back into the one on {place}",
    Reason.NO_BACK_IN_LANE: "a pawn in its lane cannot go backward",
    Reason.NO_BOUNCE: "the pawn would bounce",
    Reason.MUST_LOCK: "a pawn in its lane must end locked, or out on the track",
    Reason.STEPS_LEFT_OVER: "steps would be left over",
    Reason.TOO_MANY_STEPS: "the card has not that many steps",
    Reason.ALREADY_MOVED: "the pawn on {place} has already moved",
    Reason.ONE_COLOUR: "a split stays with {colour} until it is finished",
    Reason.SWAP_NEEDS_TWO: "a swap needs two lone pawns on the track",
    Reason.SWAP_WAITING: "a waiting pawn cannot be swapped",
    Reason.SWAP_IN_LANE: "a pawn in its lane cannot be swapped",
    Reason.SWAP_IN_STACK: "the pawns on {place} are a stack, and cannot be swapped",
    Reason.SWAP_ON_START: "a pawn on a start field cannot be swapped",
}


class Refusal(NamedTuple):
    """A reason, the pawn that causes it (a `place` of None is the start circle), and the house
    rule behind it if there is one."""

    reason: Reason
    colour: str | None = None
    place: str | None = None
    rule: str | None = None

    def __str__(self) -> str:
        text = _ENGLISH[self.reason].format(colour=self.colour, place=self.place)
        return f"{text} (house rule {self.rule})" if self.rule else text

    def to_json(self) -> dict[str, str | None]:
        reason, colour, place, rule = self
        return {"reason": str(reason), "colour": colour, "place": place, "rule": rule}
