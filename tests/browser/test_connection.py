"""Phones that sleep, networks that change and servers that are upgraded."""

import json
import re

from playwright.sync_api import expect

from tests.browser.steps import banner, hand, play, table_in_play
from tests.servers import eventually

RECORD_NEWS = """() => {
  window.told = [];
  document.querySelector("partners-game").addEventListener("news", ({ detail }) => {
    if (detail.kind === "play") told.push(detail.seat);
  });
}"""


class Wire:
    """Stands between a page and its sockets."""

    def __init__(self, page, change=lambda message: message):
        self.cut = False
        self.socket = None
        self.moves_answered = 0
        self._change = change
        page.route_web_socket("**/socket", self._connect)
        page.reload()

    def _connect(self, socket):
        self.socket = socket

        def pass_on(message):
            self.moves_answered += json.loads(message)["type"] == "moved"
            if not self.cut:
                socket.send(self._change(message))

        socket.connect_to_server().on_message(pass_on)


def move_for(table, seat):
    state = eventually(lambda: (seen := table.look(seat))["view"]["legal"] and seen)
    table.move(seat, state["view"]["legal"][0]["move"]).raise_for_status()


def test_a_silent_connection_is_noticed_within_ten_seconds_and_missed_moves_are_played(
    server, browsers
):
    table = table_in_play(server, "red", "yellow")
    page = browsers.seated(table, "yellow")
    page.clock.install()
    wire = Wire(page)
    expect(hand(page)).to_have_count(4)
    page.evaluate(RECORD_NEWS)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    wire.cut = True
    move_for(table, "red")
    move_for(table, "yellow")
    page.clock.run_for(9500)
    expect(banner(page)).to_contain_text("No connection")

    wire.cut = False
    page.clock.resume()
    expect(hand(page)).to_have_count(3)
    page.wait_for_function("() => told.length === 4")
    assert page.evaluate("told") == ["red", "yellow", "green", "blue"]
    expect(banner(page).filter(has_text="No connection")).to_have_count(0)


def test_a_page_that_keeps_getting_news_still_pings_before_the_server_drops_it(server, browsers):
    table = table_in_play(server, "red", "yellow")
    page = browsers.open()
    pings = []
    page.on("websocket", lambda socket: socket.on("framesent", pings.append))
    page.clock.install()
    page.goto(f"{server.url}/t/{table.code}")
    expect(page.locator("partners-board")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    for action in ("pause", "resume") * 2:
        table.act("red", action).raise_for_status()
        paused = banner(page).filter(has_text="paused")
        expect(paused).to_have_count(int(action == "pause"))
        page.clock.run_for(3000)
    eventually(lambda: page.evaluate("true") and '{"type":"ping"}' in pings, seconds=4)


def test_a_page_that_was_thrown_away_plays_back_what_it_missed(server, browsers):
    table = table_in_play(server, "red", "blue")
    page = browsers.seated(table, "blue")
    expect(hand(page)).to_have_count(4)
    address = page.url
    page.goto("about:blank")
    move_for(table, "red")
    eventually(lambda: table.look()["view"]["turn"] == "blue")
    page.goto(address)
    expect(page.locator("#announcements")).to_contain_text("Yellow played")


def test_a_move_whose_answer_is_lost_is_played_once(server, browsers):
    table = table_in_play(server, "red", "yellow")
    page = browsers.seated(table, "red")
    wire = Wire(page)
    expect(hand(page)).to_have_count(4)
    wire.cut = True
    play(page)
    eventually(lambda: page.evaluate("true") and wire.moves_answered == 1)
    wire.cut = False
    wire.socket.close()
    expect(hand(page)).to_have_count(3)
    eventually(lambda: page.evaluate("true") and wire.moves_answered == 2)
    assert len(table.look()["view"]["played"]) == 1


def test_in_an_outage_no_socket_is_tried_and_a_move_waits_for_the_servers_return(server, browsers):
    table = table_in_play(server, "red", "yellow")
    page = browsers.seated(table, "red")
    wire = Wire(page)
    expect(hand(page)).to_have_count(4)
    lost, probes = wire.socket, []
    page.route("**/api/about", lambda route: (probes.append(route), route.abort()))
    lost.close()
    expect(banner(page)).to_contain_text("No connection")
    play(page)
    eventually(lambda: page.evaluate("true") and len(probes) >= 2)
    assert wire.socket is lost

    page.unroute("**/api/about")
    expect(hand(page)).to_have_count(3)
    expect(page.locator("main")).not_to_contain_text(re.compile("No connection|cannot be reached"))


def test_a_new_build_reloads_the_page_but_not_in_a_loop(server, browsers):
    page = browsers.seated(table_in_play(server, "red"), "red")
    expect(hand(page)).to_have_count(4)
    page.clock.set_fixed_time(1e9)
    page.add_init_script("window.loads = sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1")
    Wire(page, lambda message: json.dumps(json.loads(message) | {"build": "newer"}))
    page.wait_for_function("() => window.loads === 2")
    play(page)
    assert page.evaluate("loads") == 2


def test_a_page_left_open_through_an_upgrade_reloads_when_it_is_looked_at(server, browsers):
    page = browsers.open(server.url)
    look = "document.dispatchEvent(new Event('visibilitychange'))"
    with page.expect_response("**/base/page.js") as probe:
        page.evaluate(look)
    assert probe.value.status == 200
    page.route("**/base/page.js", lambda route: route.fulfill(status=404), times=1)
    with page.expect_event("load"):
        page.evaluate(look)
