"""The board's drawing, and the game's place on every size of screen."""

import random

import pytest
from playwright.sync_api import expect

from partners.rules import EDITIONS
from tests.browser.taps import card, seated_at, tap
from tests.games import crowded_board, whole_game

SCREENS = [(360, 596), (360, 640), (640, 360), (844, 390), (768, 1024), (1024, 768), (1440, 900)]

_MEASURE = """async () => {
  const folder = new URL("../", document.querySelector("script[src$='rules.js']").src);
  const { Geometry, distance } = await import(`${folder}board/geometry.js`);
  const { emblem } = await import(`${folder}board/emblems.js`);
  const { editions } = await (await fetch("/api/about")).json();
  return Object.fromEntries(editions.map((edition) => {
    const geometry = new Geometry(edition, null);
    const spots = [...geometry.spots.values()];
    const gap = (a, b) => distance(a, b) - geometry.radiusOf(a) - geometry.radiusOf(b);
    const lowest = (seat) => new Geometry(edition, seat).leaves
      .reduce((a, b) => (b.lane.at(-1).y > a.lane.at(-1).y ? b : a)).colour;
    const emblems = edition.colours.map((colour) => document.body.appendChild(emblem(colour)));
    return [edition.name, {
      spots: spots.length,
      pitch: geometry.pitch,
      overlap: -Math.min(...spots.flatMap((a, i) => spots.slice(i + 1).map((b) => gap(a, b)))),
      reach: Math.max(...spots.map((a) => Math.hypot(a.x, a.y) + geometry.radiusOf(a))),
      lowest: edition.seats.map(lowest),
      shapes: new Set(emblems.map((one) => one.lastChild.getAttribute("d"))).size,
      fills: new Set(emblems.map((one) => getComputedStyle(one.firstChild).fill)).size,
    }];
  }));
}"""

_LEFTOVERS = """async (positions) => {
  await customElements.whenDefined("partners-board");
  const { editions } = await (await fetch("/api/about")).json();
  const used = document.createElement("partners-board");
  return positions.filter((position, index) => {
    const [kept, fresh] = [used, document.createElement("partners-board")].map((board) => {
      board.setUp(editions[0], index < 100 ? "red" : "green");
      board.position = position;
      return [...board.querySelectorAll(".pile")].map((pile) => pile.outerHTML).join();
    });
    return !fresh || kept !== fresh;
  });
}"""

_FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  const board = document.querySelector("partners-game partners-board").getBoundingClientRect();
  const [x, y] = [board.x + board.width / 2, board.y + board.height / 2];
  if (Math.abs(board.width - board.height) > 1) faults.push("oval");
  for (const part of document.querySelectorAll(".plate, .hand-card, .prompt button, .prompt")) {
    const box = part.getBoundingClientRect();
    if (!box.width) continue;
    const outside = box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const apart = Math.hypot(
      Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));
    const small = part.matches("button") && Math.min(box.width, box.height) < 43.5;
    if (outside || small || apart < board.width * 0.484) faults.push(part.className);
  }
  return faults;
}"""


def test_every_edition_is_drawn_from_its_data(browsers, server):
    drawn = browsers.open(f"{server.url}/rules").evaluate(_MEASURE)
    assert drawn.keys() == EDITIONS.keys()
    for name, edition in EDITIONS.items():
        board, colours = drawn[name], len(edition.colours)
        assert board["spots"] == edition.track.ring + colours * (edition.pawns + 1)
        assert board["overlap"] < board["pitch"] * 0.03, name
        assert board["reach"] < 484
        # The spaces are larger than a plain ring would allow.
        assert board["pitch"] > 1.1 * 2 * 3.1416 * 460 / edition.track.ring
        assert board["lowest"] == list(edition.colours[: len(edition.seats)])
        assert board["shapes"] == board["fills"] == colours


def test_a_board_that_has_shown_other_positions_looks_like_a_new_one(browsers, server):
    chance = random.Random(0)
    crowded = [str(crowded_board(chance, "classic")) for _ in range(20)]
    played = [str(move.board) for _, move in whole_game().decisions()][:150]
    page = browsers.open(f"{server.url}/rules")
    assert page.evaluate(_LEFTOVERS, crowded + played) == []


@pytest.mark.parametrize(
    ("edition", "board", "cards", "pawn"),
    [
        ("classic", "r1,y1/-/-/-", "7x1 3 9 10", "r1"),
        ("duo", "a1,b1/-/-/-", "4x1 3 7 10", "a1"),
        ("plus-3v3", "g1,b1/-/-/-/-/-", "7x1 3 9 10", "g1"),
    ],
)
def test_the_game_fits_every_screen(browsers, server, edition, board, cards, pawn):
    _, page = seated_at(browsers, server, board, cards, edition, locale="is")
    card(page, cards.split()[0]).click()
    tap(page, pawn)
    expect(page.locator(".prompt > .back")).to_be_visible()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_FAULTS) == [], (width, height)
