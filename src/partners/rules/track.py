"""The geometry of a board.

A *place* is a number counted from one colour's own start field, so the same number means the
same progress for every colour. Start fields have places though they are never steps. In classic,
0 is the own start field, 1 to 14 the own quarter, 15 the next start field, 59 the last space of
the track, and 60 to 63 the lane.
"""

from typing import NamedTuple


class Route(NamedTuple):
    """The way that a pawn walks."""

    path: tuple[int, ...]
    """Its origin, then every space that it steps on."""
    crossed: tuple[int, ...]
    """The other colours' start fields on the way, as quarters ahead of the pawn's own."""
    bounced: bool


class Track:
    def __init__(self, letters: str, quarter: int, lane: int) -> None:
        self.span = quarter + 1
        """Places from one start field to the next."""
        self.ring = self.span * len(letters)
        """Places on the way round, and so the first place of the lane."""
        self.last = self.ring + lane - 1
        self.progress = tuple(
            place - min(place // self.span, len(letters) - 1) for place in range(self.last + 1)
        )
        """Steps from the own start field, by place."""
        around = [f"{letter}{number}" for letter in letters for number in range(self.span)]
        home = [f"h{number + 1}" for number in range(lane)]
        self.names = tuple(
            (*around[start:], *around[:start], *home) for start in range(0, self.ring, self.span)
        )
        """The text for a place, by colour."""
        self.places = tuple({name: at for at, name in enumerate(names)} for names in self.names)
        colours = range(len(letters))
        self.others_on = tuple(
            tuple(
                tuple((other, self.seen_by(other, own, at)) for other in colours if other != own)
                for at in range(self.ring)
            )
            for own in colours
        )
        """By colour and place on the track: each other colour, with its place for that space."""
        self._routes: dict[tuple[int, int, int], Route] = {}

    def is_start_field(self, place: int) -> bool:
        return place < self.ring and place % self.span == 0

    def reaches_lane(self, place: int, steps: int) -> bool:
        return self.progress[place] + steps >= self.progress[self.ring]

    def seen_by(self, other: int, colour: int, place: int) -> int:
        """The place that `other` has for a place of `colour` outside its lane."""
        return (place + (colour - other) * self.span) % self.ring

    def route(self, origin: int, steps: int, deepest: int) -> Route:
        """Walks from `origin`, turning back at `deepest` if there are steps left."""
        key = (origin, steps, deepest)
        route = self._routes.get(key)
        if route is None:
            route = self._routes[key] = self._walk(*key)
        return route

    def _walk(self, place: int, steps: int, deepest: int) -> Route:
        path, crossed, bounced = [place], [], False
        direction = 1 if steps > 0 else -1
        while len(path) <= abs(steps):
            if place == deepest and direction > 0:
                direction, bounced = -1, True
            place += direction
            if place < 0:
                place += self.ring
            if not self.is_start_field(place):
                path.append(place)
            elif place:
                crossed.append(place // self.span)
        return Route(tuple(path), tuple(crossed), bounced)
