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
    STARTS_TWO = "starts_two"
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
    GIFT_STARTS_TWO = "gift_starts_two"
    GIFT_BACKS = "gift_backs"
    GIFT_SWAPS = "gift_swaps"
    GIFT_PLAYABLE = "gift_playable"
    GIFT_UNPLAYABLE = "gift_unplayable"
    GIFT_SPARE = "gift_spare"
    GIFT_LAST_START = "gift_last_start"
    # Why a move ranks above another
    RACES = "races"
    LOSES_LESS = "loses_less"
    SPARES_OWN = "spares_own"
    SAFER = "safer"
    KEEPS_OUT = "keeps_out"
    KEEPS_PLAYABLE = "keeps_playable"
    PLAYS_IN_TIME = "plays_in_time"
    THREATENS = "threatens"
    HOLDS_BLOCKADE = "holds_blockade"
    STAYS_FOR_BACK = "stays_for_back"
    NEARS_LANE = "nears_lane"
    RESTARTS = "restarts"
    ONLY_MOVE = "only_move"
    ONLY_USE = "only_use"
    USES_UP = "uses_up"
    CLOSE_CALL = "close_call"
    PLAYS_OUT_BEST = "plays_out_best"
    # Why a move ranks below the best
    MISSES_WIN = "misses_win"
    MISSES_HOME = "misses_home"
    MISSES_CAPTURE = "misses_capture"
    MISSES_START = "misses_start"
    GAINS_LESS = "gains_less"
    LEAVES_TRACK = "leaves_track"
    STRANDS_CARD = "strands_card"
    FORCES_LOSS = "forces_loss"
    LETS_GO = "lets_go"
    LIFTS_BLOCKADE = "lifts_blockade"
    SPENDS = "spends"
    PLAYS_OUT_WORSE = "plays_out_worse"
    GIFT_LESS_USEFUL = "gift_less_useful"
    GIFT_NEEDED = "gift_needed"
    # Only in puzzles
    BOUNCES = "bounces"
    BREAKS_STACK = "breaks_stack"
    SETS_UP_WIN = "sets_up_win"
    SETS_UP_HOME = "sets_up_home"


_ENGLISH = {
    Topic.WINS: "wins the game",
    Topic.FINISHES: "locks {colour}'s last pawn",
    Topic.LOCKS: "locks {colour}'s pawn on {place}",
    Topic.ENTERS_LANE: "takes {colour}'s pawn into its lane, where it is safe",
    Topic.LEAVES_LANE: "bounces {colour}'s pawn out of its lane",
    Topic.CAPTURES: "captures {colour}'s pawn on {place}",
    Topic.SENT_BACK: "lands on a stack, so {colour}'s pawn is sent back",
    Topic.STARTS: "brings a pawn of {colour}'s into play",
    Topic.STARTS_TWO: "brings two pawns into play",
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
    Topic.LEADS_ON_TIME: "this is the last deal, and your team is then {steps} ahead",
    Topic.TRAILS_ON_TIME: "this is the last deal, and your team is then {steps} behind",
    Topic.GIFT_WINS: "{seat} can win with it",
    Topic.GIFT_HOME: "{seat} can take a pawn home with it",
    Topic.GIFT_CAPTURES: "{seat} can capture {colour}'s pawn on {place} with it",
    Topic.GIFT_STARTS: "{seat} can start a pawn with it",
    Topic.GIFT_STARTS_TWO: "{seat} can start two pawns with it",
    Topic.GIFT_BACKS: "{seat} can back a pawn up to the lane with it",
    Topic.GIFT_SWAPS: "{seat} can gain {steps} by swapping",
    Topic.GIFT_PLAYABLE: "{seat} can play it",
    Topic.GIFT_UNPLAYABLE: "{seat} cannot play it as the board stands",
    Topic.GIFT_SPARE: "you can spare it",
    Topic.GIFT_LAST_START: "it is your only start card, and you have no pawn to move",
    Topic.RACES: "gains {steps} with the end near, when every step counts",
    Topic.LOSES_LESS: "gives up less ground than the alternative",
    Topic.SPARES_OWN: "sends none of the team's own pawns back",
    Topic.SAFER: "leaves the opponents less to capture",
    Topic.KEEPS_OUT: "keeps {colour}'s pawn on the track, to block, capture and use up cards",
    Topic.KEEPS_PLAYABLE: "leaves you a good way to play your {cards}",
    Topic.PLAYS_IN_TIME: "plays your {cards} while it still has a good use",
    Topic.THREATENS: "has a pawn close behind {colour}'s on {place}, ready to capture it",
    Topic.HOLDS_BLOCKADE: "has a blockade on {place}, which no other colour can pass",
    Topic.STAYS_FOR_BACK: "has {colour}'s pawn on {place}, one backward card from its lane",
    Topic.NEARS_LANE: "brings {colour}'s pawn to {steps} from its lane",
    Topic.RESTARTS: "{colour}'s pawn can start again, to block or to back up to its lane",
    Topic.ONLY_MOVE: "it is the only legal move",
    Topic.ONLY_USE: "the card had no other use, and whoever can play a card must",
    Topic.USES_UP: "gets rid of an awkward card, and may suit the cards that are still hidden",
    Topic.CLOSE_CALL: "nothing is better, though the choice matters little",
    Topic.PLAYS_OUT_BEST: "leads to the most wins when the game goes on from here",
    Topic.MISSES_WIN: "passes up winning the game",
    Topic.MISSES_HOME: "passes up taking {colour}'s pawn home",
    Topic.MISSES_CAPTURE: "passes up capturing {colour}'s pawn on {place}",
    Topic.MISSES_START: "passes up bringing a pawn into play",
    Topic.GAINS_LESS: "is {steps} worse in the race than the best move",
    Topic.LEAVES_TRACK: "takes {colour}'s pawn off the track, where it could block and capture",
    Topic.STRANDS_CARD: "your {cards} then has no play on this board",
    Topic.FORCES_LOSS: "your {cards} can then only be played at a loss",
    Topic.LETS_GO: "has no pawn close enough behind {colour}'s on {place} to capture it",
    Topic.LIFTS_BLOCKADE: "leaves no blockade on {place}",
    Topic.SPENDS: "uses up your {cards}, which is better kept",
    Topic.PLAYS_OUT_WORSE: "leads to fewer wins than the best move",
    Topic.GIFT_LESS_USEFUL: "{seat} has more use for your {cards}",
    Topic.GIFT_NEEDED: "you have a use for it yourself",
    Topic.BOUNCES: "bounces {colour}'s pawn back to {place}",
    Topic.BREAKS_STACK: "breaks up the stack on {place}, which could not be captured",
    Topic.SETS_UP_WIN: "then the rest of the hand wins the game, with your {cards} next",
    Topic.SETS_UP_HOME: "then the rest of the hand takes {colour}'s pawn home, your {cards} next",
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


class Difference(NamedTuple):
    """One way in which a move is better than another, as it is said of each of the two."""

    size: float
    """Roughly what it is worth in steps. It only decides which difference is told."""
    merit: Remark
    fault: Remark | None = None


_WEIGHTS = {topic: rank for rank, topic in enumerate(Topic)}


def weight(remark: Remark) -> int:
    """Sorts the weightiest first."""
    return _WEIGHTS[remark.topic]
