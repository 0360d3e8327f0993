"""What a player in a slow game asks the server to play for them.

A plan is kept apart from the table's log, so that making one changes no version, date or message
that another visitor gets.
"""

from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, Field

MOST_PLANNED = 5


class PlannedMove(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    move: str = Field(max_length=200, repr=False)
    board: str = Field(max_length=400)
    """The board on which the player was shown it."""


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True)

    forced_moves: bool | None = None
    """Whether a turn with no choice is played for them. None until they have said."""
    turn: str = ""
    """Names the turn that `moves` are for."""
    moves: tuple[PlannedMove, ...] = ()
    """In order of preference."""


Plans = Mapping[str, Plan]
"""By holder, so that whoever takes over a seat does not get its plan."""
