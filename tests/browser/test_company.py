"""Chat, watchers, one device for several, and the end of a game."""

import re

from playwright.sync_api import expect

from partners.records import parse_record
from tests.browser.chromium import DESKTOP, assert_accessible
from tests.browser.steps import (
    ALL_CAN_MOVE,
    assert_fits,
    banner,
    control,
    from_menu,
    hand,
    play,
    press,
    sit,
    table_about_to_end,
    table_in_play,
    toasts,
)


def test_chat_and_reactions_reach_everyone_as_typed(server, browsers):
    table = table_in_play(server, "red", "yellow")
    red, yellow = browsers.seated(table, "red", viewport=DESKTOP), browsers.seated(table, "yellow")
    expect(hand(yellow)).to_have_count(4)
    typed = "<img src=x onerror=alert(1)> góðan dag"
    red.get_by_label("Your message").fill(typed)
    red.keyboard.press("Enter")
    expect(toasts(yellow)).to_contain_text(f"Red: {typed}")
    expect(yellow.locator(".badge")).to_have_text("1")

    yellow.reload()
    control(yellow, "chat").click()
    expect(yellow.locator(".chat-lines")).to_contain_text(typed)
    assert_accessible(yellow)
    assert_fits(yellow)
    press(yellow, "Well played")
    expect(red.locator("#announcements")).to_contain_text("Yellow: Well played")

    from_menu(red, "This game")
    control(red, "chat").last.uncheck()
    control(yellow, "chat").click()
    expect(yellow.get_by_text("The host has turned the chat off.")).to_be_visible()
    expect(yellow.get_by_label("Your message")).to_be_hidden()


def test_watchers_and_a_tv_see_the_board_and_nothing_private(server, browsers):
    table = table_in_play(server, "red")
    red = browsers.seated(table, "red")
    links = from_menu(red, "Watchers and TV")
    watch_link = links.get_by_role("textbox").input_value()
    assert_accessible(red)
    links.get_by_label("A link for").select_option("tv")
    tv_link = links.get_by_role("textbox").input_value()
    red.keyboard.press("Escape")
    watcher = browsers.open(watch_link, {"preferences": {"name": "Amma"}})
    tv = browsers.open(tv_link, viewport=DESKTOP)
    play(red)
    press(watcher, "Moves")
    expect(watcher.locator("partners-moves .turn")).to_have_count(4)
    expect(tv.locator("partners-game[tv] partners-board")).to_be_visible()
    expect(tv.locator("#side")).to_be_hidden()
    for page in (watcher, tv):
        assert table.code not in page.url + page.content()
        expect(hand(page)).to_have_count(0)
        expect(control(page, "chat")).to_be_hidden()
        assert_accessible(page)

    people = from_menu(red, "Players and watchers")
    expect(people).to_contain_text("2 watchers")
    people.locator(".watcher", has_text="Amma").get_by_role("button").click()
    expect(watcher.get_by_role("alert")).to_contain_text("no longer works")
    expect(people).to_contain_text("1 watcher")


def test_one_device_seats_several_and_begins_behind_the_curtain(server, browsers):
    preferences = {"opponentLevel": "greedy", "hosted": {"pace": "instant"}}
    page = browsers.open(server.url, {"preferences": preferences})
    page.click("#one-device")
    sit(page, "red", "Anna")
    sit(page, "yellow", "Bo")
    page.evaluate(
        """() => new MutationObserver(() => {
          window.glimpsed ||= !!document.querySelector(".hand-card[data-card]");
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    press(page, "Start with 2 more bots")
    curtain = page.locator("#curtain")
    expect(curtain).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    assert not page.evaluate("window.glimpsed")

    for name in ("Anna", "Bo"):
        expect(curtain).to_contain_text(f"{name} is next")
        expect(hand(page)).to_have_count(0)
        page.keyboard.press("Enter")
        play(page)


def test_each_player_on_one_device_gets_their_own_cards_even_after_a_reload(server, browsers):
    hands = {"red": ["2", "2", "2", "2"], "green": ["3", "3", "3", "3"]}
    bots = {"yellow": "greedy", "blue": "greedy"}
    table = server.table_at(ALL_CAN_MOVE, hands, "red", people=hands, bots=bots, pace="instant")
    page = browsers.seated(table, *hands)
    for turn, seat in enumerate(["red", "green", "red", "green"]):
        expect(page.locator("#curtain")).to_contain_text(f"{seat.capitalize()} is next")
        if turn == 1:
            page.reload()
            expect(page.locator("#curtain")).to_contain_text("Green is next")
        expect(hand(page)).to_have_count(0)
        press(page, "Show my cards")
        expect(page.locator(f'.hand-card[data-card="{hands[seat][0]}"]')).to_have_count(
            4 - turn // 2
        )
        play(page)


def test_on_one_device_a_take_back_is_agreed_on_the_same_screen(server, browsers):
    page = browsers.seated(table_in_play(server, "red", "yellow"), "red", "yellow")
    press(page, "Show my cards")
    play(page)
    expect(page.locator("#curtain")).to_contain_text("Yellow is next")
    press(page, "Take back")
    press(page, "Agree")
    expect(page.locator("#curtain")).to_contain_text("Red is next")
    expect(hand(page)).to_have_count(0)


def test_the_end_shows_winners_and_score_and_offers_a_rematch(server, browsers):
    table = table_about_to_end(server, "red", "yellow")
    red, yellow = (browsers.seated(table, seat) for seat in ("red", "yellow"))
    expect(hand(yellow)).to_have_count(4)
    play(red)
    expect(red.locator("#ending h2")).to_have_text("Your team wins!")
    expect(red.locator("#ending h2")).to_be_focused()
    expect(yellow.locator("#ending h2")).to_have_text("Red and Green win")
    expect(red.locator(".score strong")).to_have_text(["1 win", "0 wins", "1 win", "0 wins"])
    assert_accessible(red)
    assert_fits(red)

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
