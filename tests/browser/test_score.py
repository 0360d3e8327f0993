"""The score of a short or timed game is in sight."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, assert_accessible
from tests.browser.steps import PLAIN_HANDS

SEATS = list(PLAIN_HANDS)


def score(page):
    return page.locator(".score-line")


def test_a_short_game_shows_steps_and_deals_at_the_table_and_on_the_tv(browsers, server):
    table = server.table_at("r1/y3/g1/b1", PLAIN_HANDS, "red", people=SEATS, deals=2)
    page = browsers.seated(table, "red")
    watch_key = table.look("red")["table"]["watch_key"]
    tv = browsers.open(f"{server.url}/tv/{watch_key}", viewport=DESKTOP)
    # Six waiting pawns are 366 steps, and a pawn on the first space is 59.
    expect(score(page).locator("b")).to_have_text(["484", "482"])
    expect(score(page).locator(".leads")).to_contain_text("Yellow and Blue")
    assert_accessible(page)
    table.move("red", "5 r1+5").raise_for_status()
    for screen in (page, tv):
        expect(score(screen).locator(".leads b")).to_have_text("479")
        expect(score(screen).get_by_text("2 deals left")).to_be_in_viewport(ratio=1)


def test_a_timed_game_shows_its_clock_and_a_whole_game_no_score(browsers, server):
    page = browsers.seated(server.table(SEATS, minutes=40), "red")
    expect(score(page).get_by_role("timer")).to_have_text(re.compile(r"3\d:\d\d"))
    expect(score(page).locator("b")).to_have_text(["488", "488"])
    expect(score(page).locator(".leads")).to_have_count(0)
    expect(score(page).locator(".deals-left")).to_be_hidden()

    page = browsers.seated(server.table(SEATS), "red")
    expect(page.locator(".hand-card")).to_have_count(4)
    expect(score(page)).to_be_hidden()
