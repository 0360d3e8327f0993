"""The end of a game: who won and why, the score, and the rematch."""

import re

from playwright.sync_api import expect

from partners.records import parse_record
from tests.browser.chromium import DESKTOP, assert_accessible
from tests.browser.player import play_game
from tests.browser.steps import (
    CHEAP_BOTS,
    assert_fits,
    banner,
    from_menu,
    hand,
    play,
    press,
    table_about_to_end,
    table_in_play,
)

BOARD_IS_ABOVE_THE_ENDING = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return box("partners-game partners-board").bottom <= box("#ending").top;
}"""


def test_the_end_shows_winners_and_score_and_offers_a_rematch(server, browsers):
    table = table_about_to_end(server, "red", "yellow")
    red, yellow = (browsers.seated(table, seat) for seat in ("red", "yellow"))
    expect(hand(yellow)).to_have_count(4)
    play(red)
    expect(red.locator("#ending h2")).to_have_text("Your team wins!")
    expect(red.locator("#ending h2")).to_be_focused()
    expect(yellow.locator("#ending h2")).to_have_text("Red and Green win")
    expect(red.locator("#ending")).to_contain_text("got all its pawns home first")
    expect(red.locator(".score p")).to_have_text(["Red1 win", "Green", "Yellow0 wins", "Blue"])
    assert_accessible(red)
    assert_fits(red)
    yellow.set_viewport_size(DESKTOP)
    yellow.wait_for_function(BOARD_IS_ABOVE_THE_ENDING)

    key = table.look()["table"]["game"]["key"]
    review = red.get_by_role("link", name="Review the game")
    expect(review).to_have_attribute("href", f"/review/{key}")
    with red.expect_download() as download:
        red.get_by_role("link", name="Save the record").click()
    assert parse_record(download.value.path().read_text("utf-8")).result == "red and green win"

    press(yellow, "Change partners")
    expect(banner(red)).to_contain_text("Yellow suggests a rematch with new partners.")
    press(red, "Agree")
    for page in (red, yellow):
        expect(page.locator("#ending")).to_be_hidden()
        expect(hand(page)).to_have_count(4)
    people = from_menu(red, "Players and watchers")
    expect(people.locator('[data-seat="green"]')).to_contain_text(re.compile("Yellow.*0 wins"))
    expect(people.locator('[data-seat="red"]')).to_contain_text("1 win")
    expect(people.locator('[data-seat="blue"]')).not_to_contain_text("win")


def test_a_short_game_ends_with_each_teams_steps_left(server, browsers):
    table = server.table(["red"], bots=CHEAP_BOTS, pace="instant", deals=1)
    page = browsers.seated(table, "red")
    play_game([page])
    expect(page.locator("#ending")).to_contain_text("the team with the fewest steps left won")
    steps = table.look()["view"]["steps_left"]
    expect(page.locator(".score strong")).to_have_text([f"{left} steps left" for left in steps])
    expect(page.locator(".score .winner strong")).to_have_text(f"{min(steps)} steps left")


def test_a_team_resigns_if_both_agree_and_loses(server, browsers):
    table = table_in_play(server, "red", "yellow", "green")
    red, green = (browsers.seated(table, seat) for seat in ("red", "green"))
    from_menu(red, "Resign")
    press(red, "Resign and lose")
    expect(banner(green)).to_contain_text("Red suggests resigning.Your team would lose the game.")
    press(green, "Agree")
    expect(red.locator("#ending h2")).to_have_text("Yellow and Blue win")
    expect(red.locator("#ending")).to_contain_text("Red and Green resigned.")
