"""How long one person waits on three bots and on animation at the fast pace.

A real browser plays by clicks, with animation at its normal speed, until 500 turns have passed.
The wait is all the time in which the page asks nothing of its player. It takes about five minutes.
"""

import argparse
import tempfile
from pathlib import Path

from tests.browser.chromium import Browsers, chromium
from tests.browser.player import Player
from tests.servers import Server

_KEEP_COUNT = """() => {
  const game = document.querySelector("partners-game");
  window.tally = { seconds: 0, turns: 0, deals: 1 };
  let since = null;
  new MutationObserver(() => {
    const now = performance.now();
    if (since !== null) tally.seconds += (now - since) / 1000;
    since = game.dataset.task || game.dataset.phase === "over" ? null : now;
  }).observe(game, { attributeFilter: ["data-task", "data-phase"] });
  game.addEventListener("news", ({ detail: { kind } }) => {
    if (kind === "play" || kind === "put_down") tally.turns += 1;
    if (kind === "deal") tally.deals += 1;
  });
}"""


def play(server, browsers, level, turns):
    """One game, or as much of it as makes up the turns."""
    bots = dict.fromkeys(("yellow", "green", "blue"), level)
    table = server.table(["red"], bots=bots, pace="fast")
    page = browsers.seated(table, "red", reduced_motion="no-preference")
    page.locator("partners-game[data-task=give]").wait_for()
    page.evaluate(_KEEP_COUNT)
    player = Player(page)
    while player.play_turn() and page.evaluate("tally.turns") < turns:
        pass
    tally = page.evaluate("tally")
    browsers.close()
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--level", default="easy")
    options = parser.parse_args()
    seconds = turns = deals = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        while turns < options.turns:
            tally = play(server, Browsers(browser), options.level, options.turns - turns)
            seconds += tally["seconds"]
            turns += tally["turns"]
            deals += tally["deals"]
    print(f"{turns} turns in {deals} deals: {seconds:.0f} s of waiting")
    print(f"{seconds / turns:.3f} s a turn, so {500 * seconds / turns:.0f} s for 500 turns")


if __name__ == "__main__":
    main()
