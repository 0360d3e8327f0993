"""As much of Playwright's page as player.py needs, for browsers that Playwright cannot drive."""

import json
from abc import ABC, abstractmethod
from types import SimpleNamespace


class Page(ABC):
    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def address(self):
        """Unlike a script, this can be asked while the page is changing."""

    @abstractmethod
    def run(self, expression):
        """The text that a promise in the page resolves to."""

    @abstractmethod
    def perform(self, actions):
        """WebDriver's input actions, which the page cannot tell from a person's."""

    @property
    def mouse(self):
        return SimpleNamespace(click=self._click)

    def evaluate(self, script, argument=None):
        """`script` is an expression, or a function that takes the argument."""
        call = f"""(async (value) => JSON.stringify(
          (await (typeof value === "function" ? value({json.dumps(argument)}) : value)) ?? null
        ))({script})"""
        return json.loads(self.run(call))

    def _click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])
