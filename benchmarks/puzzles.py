"""How soon the next puzzle shows, with the server there and then with it stopped.

The time is what the page's main thread spends from the press on "Next puzzle" until the frame with
the new board and hand is drawn, times four for a slow phone. Animation is on. The press comes
after the page has laid that puzzle out behind the reason, as it does while a player reads.
"""

import argparse
import json
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.page import NEXT_FRAME, SLOWDOWN, report
from tests.browser.chromium import Browsers, chromium
from tests.browser.player import Player
from tests.browser.steps import control
from tests.servers import Server, eventually

MARK_MOMENTS = """() => {
  const mark = ({ target }) => target.dataset.key === "next" && console.timeStamp("pressed");
  addEventListener("pointerdown", mark, true);
  new MutationObserver(() => console.timeStamp("replaced"))
    .observe(document.getElementById("screens"), { childList: true });
}"""
ALL_KEPT = """async () => {
  const folder = `/static/${document.documentElement.dataset.build}/puzzles`;
  const kept = await (await import(`${folder}/kept-puzzles.js`)).keptIds();
  const { plan, unsent } = (await import(`${folder}/results.js`)).notes();
  return !unsent.length && plan?.puzzles.every(({ id }) => kept.has(id));
}"""


def finish_puzzle(page):
    """Plays any moves, and asks for the answer if they were wrong."""
    verdict = page.locator(".verdict:not([hidden])")
    while not verdict.is_visible():
        Player(page).try_turn(0.1)
    if control(page, "answer").count():
        control(page, "answer").click()
    expect(page.locator(".screen.waiting .hand-card").first).to_be_attached()
    page.evaluate(NEXT_FRAME)


def time_to_next(page):
    browser = page.context.browser
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    box = control(page, "next").bounding_box()
    browser.start_tracing(page=page, categories=categories)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".screen.waiting")).to_have_count(0)
    page.evaluate(NEXT_FRAME)
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda e: e["ts"])
    stamps = {e["args"]["data"]["message"]: e for e in events if e["name"] == "TimeStamp"}
    press, replaced = stamps["pressed"], stamps["replaced"]
    own = [e for e in events if (e["pid"], e["tid"]) == (press["pid"], press["tid"])]
    drawn = next(e["ts"] for e in own if e["name"] == "Commit" and e["ts"] > replaced["ts"])
    tasks = (e for e in own if e["name"] == "RunTask" and "tdur" in e)
    during = [e for e in tasks if e["ts"] + e["dur"] > press["ts"] and e["ts"] <= drawn]
    return sum(task["tdur"] for task in during) / 1000 * SLOWDOWN


def time_puzzles(page, count):
    times = []
    for _ in range(count):
        finish_puzzle(page)
        times.append(time_to_next(page))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--online", type=int, default=20)
    parser.add_argument("--offline", type=int, default=49, help="besides the one that is open")
    counts = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        page = Browsers(browser).open(
            f"{server.url}/puzzles", reduced_motion="no-preference", device_scale_factor=2
        )
        page.evaluate(MARK_MOMENTS)
        held = [report("on Next, with the server", time_puzzles(page, counts.online))]
        eventually(lambda: page.evaluate(ALL_KEPT))
        server.stop()
        held.append(report("on Next, without it", time_puzzles(page, counts.offline)))
    if not all(held):
        raise SystemExit("the next puzzle takes too long")


if __name__ == "__main__":
    main()
