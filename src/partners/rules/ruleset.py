"""What a table has agreed to play: an edition and its house rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from partners.rules.editions import Edition, edition_named
from partners.rules.errors import unknown
from partners.rules.spelling import plain


class HouseRule(StrEnum):
    CHAMPIONSHIP = "championship"
    NO_BOUNCE = "no-bounce"
    START_SWAP = "start-swap"
    SHORT_SPLIT = "short-split"


@dataclass(frozen=True, slots=True)
class Ruleset:
    edition: Edition
    rules: tuple[str, ...] = ()
    """House rules, in the order of `HouseRule`."""

    @classmethod
    def of(cls, edition: str = "classic", rules: Iterable[str] = ()) -> "Ruleset":
        valid = [rule.value for rule in HouseRule]
        chosen = [
            plain(rule) if isinstance(rule, str) else rule
            for rule in ([rules] if isinstance(rules, str) else rules)
        ]
        for rule in chosen:
            if rule not in valid:
                raise unknown("house rule", rule, valid)
        return cls(edition_named(edition), tuple(rule for rule in valid if rule in chosen))
