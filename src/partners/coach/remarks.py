"""A reason for or against a move, as a value that a page can translate."""

from enum import StrEnum
from typing import NamedTuple


class Topic(StrEnum):
    """Within each group, the weightiest come first."""

    # What a play does
    WINS = "wins"
    FINISHES = "finishes"
    LOCKS = "locks"
    ENTERS_LANE = "enters_lane"
    LEAVES_LANE = "leaves_lane"
    CAPTURES = "captures"
    SENT_BACK = "sent_back"
    STARTS = "starts"
    BACKS_TO_LANE = "backs_to_lane"
    SWAPS_FORWARD = "swaps_forward"
    SWAPS_BACK = "swaps_back"
    ADVANCES = "advances"
    RETREATS = "retreats"
    WAITS = "waits"
    NO_PLAY = "no_play"
    # What it leaves
    LEADS_ON_TIME = "leads_on_time"
    TRAILS_ON_TIME = "trails_on_time"
    PREPARES_HOME = "prepares_home"
    PREPARES_BACK = "prepares_back"
    EXPOSES = "exposes"
    ESCAPES = "escapes"
    STRANDS_HAND = "strands_hand"
    STACKS = "stacks"
    PREPARES_CAPTURE = "prepares_capture"
    BLOCKS = "blocks"
    UNBLOCKS = "unblocks"
    KEEPS = "keeps"
    # A gift
    GIFT_WINS = "gift_wins"
    GIFT_HOME = "gift_home"
    GIFT_CAPTURES = "gift_captures"
    GIFT_STARTS = "gift_starts"
    GIFT_BACKS = "gift_backs"
    GIFT_SWAPS = "gift_swaps"
    GIFT_PLAYABLE = "gift_playable"
    GIFT_UNPLAYABLE = "gift_unplayable"
    GIFT_SPARE = "gift_spare"
    GIFT_LAST_START = "gift_last_start"


_ENGLISH = {
    Topic.WINS: "wins the game",
    Topic.FINISHES: "locks {colour}'s last pawn",
    Topic.LOCKS: "locks {colour}'s pawn on {place}",
    Topic.ENTERS_LANE: "takes {colour}'s pawn into its lane, where it is safe",
    Topic.LEAVES_LANE: "bounces {colour}'s pawn out of its lane",
    Topic.CAPTURES: "captures {colour}'s pawn on {place}",
    Topic.SENT_BACK: "lands on a stack, so {colour}'s pawn is sent back",
    Topic.STARTS: "brings a pawn of {colour}'s into play",
    Topic.BACKS_TO_LANE: "backs {colour}'s pawn to {steps} from its lane",
    Topic.SWAPS_FORWARD: "swaps {colour}'s pawn {steps} forward",
    Topic.SWAPS_BACK: "swaps {colour}'s pawn {steps} back",
    Topic.ADVANCES: "gains {steps}",
    Topic.RETREATS: "loses {steps}",
    Topic.WAITS: "uses up a card and leaves the board as it is",
    Topic.NO_PLAY: "no card can be played",
    Topic.STACKS: "makes a stack on {place}, which cannot be captured",
    Topic.ESCAPES: "takes {colour}'s pawn out of reach of {seat}'s {cards}",
    Topic.EXPOSES: "leaves {colour}'s pawn on {place}, where {seat}'s {cards} reaches it",
    Topic.BLOCKS: "keeps {colour}'s pawn on {place} behind a blockade",
    Topic.UNBLOCKS: "lifts the blockade for {colour}'s pawn on {place}",
    Topic.PREPARES_HOME: "then your {cards} takes {colour}'s pawn home",
    Topic.PREPARES_BACK: "then your {cards} backs {colour}'s pawn up to its lane",
    Topic.PREPARES_CAPTURE: "then your {cards} reaches {colour}'s pawn on {place}",
    Topic.STRANDS_HAND: "leaves you no card that can be played on this board",
    Topic.KEEPS: "keeps your {cards} for later",
    Topic.LEADS_ON_TIME: "time is up, and your team is then {steps} ahead",
    Topic.TRAILS_ON_TIME: "time is up, and your team is then {steps} behind",
    Topic.GIFT_WINS: "{seat} can win with it",
    Topic.GIFT_HOME: "{seat} can take a pawn home with it",
    Topic.GIFT_CAPTURES: "{seat} can capture {colour}'s pawn on {place} with it",
    Topic.GIFT_STARTS: "{seat} can start a pawn with it",
    Topic.GIFT_BACKS: "{seat} can back a pawn up to the lane with it",
    Topic.GIFT_SWAPS: "{seat} can gain {steps} by swapping",
    Topic.GIFT_PLAYABLE: "{seat} can play it",
    Topic.GIFT_UNPLAYABLE: "{seat} cannot play it as the board stands",
    Topic.GIFT_SPARE: "you can spare it",
    Topic.GIFT_LAST_START: "it is your only start card, and you have no pawn to move",
}


class Remark(NamedTuple):
    """`str()` says it in English."""

    topic: Topic
    helps: bool
    """Whether it speaks for the move or against it."""
    colour: str | None = None
    place: str | None = None
    seat: str | None = None
    cards: tuple[str, ...] = ()
    steps: int | None = None

    def to_json(self) -> dict[str, object]:
        """Only the fields that the topic uses."""
        return {
            name: value
            for name, value in self._asdict().items()
            if value is not None and value != ()
        }

    def __str__(self) -> str:
        *others, last = self.cards or ("",)
        words = {
            "cards": f"{', '.join(others)} or {last}" if others else last,
            "steps": f"{self.steps} step{'' if self.steps == 1 else 's'}",
        }
        return _ENGLISH[self.topic].format_map(self._asdict() | words)

    def __repr__(self) -> str:
        return f"<Remark {'+' if self.helps else '-'} {self}>"


def weight(remark: Remark) -> int:
    """Sorts the weightiest first."""
    return list(Topic).index(remark.topic)
