"""A game that advances by numbered actions: what both adapters stand on."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from partners.adapters.actions import Outcome, legal_actions
from partners.rules import Board, Dealt, Move, PartnersError, Position, TimeUp, View
from partners.rules.drafts import Draft


@dataclass(frozen=True)
class Episode:
    position: Position
    turns_left: int | None = None
    """A timed game's clock counts turns here, so that episodes can be repeated."""
    draft: Draft | None = None
    """The split that the acting seat has begun."""
    first: str | None = None
    """The seat to give next, if not the first that has yet to."""

    @classmethod
    def opening(cls, start: Board, timed_turns: int | None, deals: int | None) -> Self:
        if timed_turns is not None and timed_turns < 0:
            raise PartnersError(f"a timed game cannot last {timed_turns} turns")
        if timed_turns and deals is not None:
            raise PartnersError("a game can have deals or timed_turns, but not both")
        return cls(Position.before_first_deal(start, deals), timed_turns or None)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def actor(self) -> str:
        """Gifts cross at the same time, but nobody sees another's, so seats can give in turn."""
        waiting = self.position.to_act
        return self.first if self.first in waiting else waiting[0]

    @cached_property
    def actions(self) -> dict[int, Outcome]:
        return legal_actions(*self.seen_by(self.actor)) if self.position.to_act else {}

    @property
    def returns(self) -> list[float]:
        """By seat: 1 for each winner, and as much taken evenly from the others."""
        edition, winners = self.position.edition, self.position.winners
        loss = -1 / (edition.team_count - 1) if winners else 0.0
        return [1.0 if seat in winners else loss for seat in edition.seats]

    def seen_by(self, seat: str) -> tuple[View, Draft | None]:
        return self.position.view(seat), self.draft if self.draft and seat == self.actor else None

    def outcome(self, action: int) -> Outcome:
        if action not in self.actions:
            raise PartnersError(f"action {action} is not legal; choose from {list(self.actions)}")
        return self.actions[action]

    def actions_for(self, move: Move | str) -> list[int]:
        """A shortest run of actions that plays the move's card and leaves its board."""
        wanted = self.position.legal_move(self.actor, move)
        runs: list[tuple[list[int], Episode]] = [([], self)]
        for run, episode in runs:
            for action, outcome in episode.actions.items():
                if isinstance(outcome, Move):
                    if (outcome.card, outcome.board) == (wanted.card, wanted.board):
                        return [*run, action]
                elif outcome.card.name == wanted.card:
                    runs.append(([*run, action], episode.after(action)))
        raise PartnersError(f"{wanted} does not follow from the parts already played")

    def after(self, action: int) -> "Episode":
        outcome = self.outcome(action)
        if not isinstance(outcome, Move):
            return Episode(self.position, self.turns_left, outcome)
        position, turns_left = self.position, self.turns_left
        if turns_left and outcome.kind != "give":
            turns_left -= 1
            if not turns_left:
                position = position.after(TimeUp())
        return Episode(position.after_move(outcome), turns_left)

    def after_deal(self, dealt: Dealt) -> "Episode":
        return replace(self, position=self.position.after(dealt))
