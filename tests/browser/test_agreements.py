"""Taking back, pausing, giving up, stand-ins and skipping."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, assert_accessible
from tests.browser.steps import (
    CHEAP_BOTS,
    assert_fits,
    banner,
    control,
    from_menu,
    hand,
    play,
    press,
    table_in_play,
    toasts,
)
from tests.servers import eventually


def test_against_bots_a_move_is_taken_back_at_once_and_the_list_marks_it(server, browsers):
    page = browsers.seated(table_in_play(server, "red"), "red", viewport=DESKTOP)
    expect(control(page, "take_back")).to_have_attribute("aria-disabled", "true")
    play(page)
    expect(page.locator("partners-moves .turn")).to_have_count(4)
    press(page, "Take back")
    expect(hand(page)).to_have_count(4)
    expect(page.locator("partners-moves .taken-back")).to_have_count(4)
    assert_accessible(page)


def test_the_other_team_decides_on_a_take_back(server, browsers):
    table = table_in_play(server, "red", "yellow")
    red, yellow = (browsers.seated(table, seat) for seat in ("red", "yellow"))
    expect(hand(yellow)).to_have_count(4)
    play(red)
    press(red, "Take back")
    expect(banner(red)).to_contain_text("Not answered yet: Yellow")
    expect(yellow.locator("#announcements")).to_contain_text("Red asks to take back a move.")
    expect(banner(yellow).get_by_role("timer")).to_contain_text("0:")
    press(yellow, "No")
    expect(toasts(red)).to_contain_text("Yellow said no.")
    expect(hand(red)).to_have_count(3)

    press(red, "Take back")
    press(red, "Cancel")
    expect(banner(yellow)).to_have_count(0)

    press(red, "Take back")
    press(yellow, "Agree")
    expect(hand(red)).to_have_count(4)


def test_anyone_pauses_and_anyone_resumes(server, browsers):
    table = table_in_play(server, "red", "yellow")
    red, yellow = (browsers.seated(table, seat) for seat in ("red", "yellow"))
    press(yellow, "Menu")
    expect(yellow.get_by_role("dialog")).to_be_visible()
    assert_accessible(yellow)
    assert_fits(yellow)
    press(yellow, "Pause the game")
    expect(banner(red)).to_contain_text("The game is paused.")
    assert_accessible(red)
    assert_fits(red)
    press(red, "Resume")
    expect(toasts(yellow)).to_contain_text("Red resumed the game.")
    play(red)


def test_giving_up_is_confirmed_and_then_agreed(server, browsers):
    table = table_in_play(server, "red", "green")
    red, green = (browsers.seated(table, seat) for seat in ("red", "green"))
    expect(hand(green)).to_have_count(4)
    expect(from_menu(red, "Give up the game")).to_be_visible()
    assert_accessible(red)
    press(red, "Give up")
    press(green, "Agree")
    for page in (red, green):
        expect(page.locator("#ending h2")).to_have_text("The game was given up")


def test_a_bot_stands_in_for_someone_away_until_they_come_back(server, browsers):
    table = table_in_play(server, "red", "yellow")
    red = browsers.seated(table, "red")
    play(red)
    expect(banner(red)).to_contain_text("Yellow is away.")
    expect(from_menu(red, "Players and watchers")).to_contain_text("Yellow · away")
    assert_accessible(red)
    assert_fits(red)
    red.keyboard.press("Escape")
    banner(red).get_by_role("button", name="Let a bot stand in").click()
    expect(toasts(red)).to_contain_text("Yellow is away, so a bot stands in.")
    eventually(lambda: table.look()["view"]["turn"] == "red")

    yellow = browsers.seated(table, "yellow")
    expect(banner(yellow)).to_contain_text("A bot is playing for you.")
    press(yellow, "I’m back")
    expect(toasts(red)).to_contain_text("Yellow is back.")
    play(red)
    play(yellow)


def test_a_bot_stands_in_when_the_turn_clock_runs_out(server, browsers):
    table = table_in_play(server, "red", "yellow", turn_seconds=5)
    red = browsers.seated(table, "red")
    expect(banner(red)).to_contain_text("A bot is playing for you.")
    assert table.look()["view"]["hand_sizes"]["red"] < 4


def test_the_turn_clock_stays_in_sight_while_a_phone_asks_a_question(server, browsers):
    hands = {"red": ["2", "3", "5", "6"]}
    table = server.table_at(
        "-/y1/g1/b1", hands, "red", people=["red"], bots=CHEAP_BOTS, turn_seconds=300
    )
    page = browsers.seated(table, "red")
    clock, tray = (page.locator(part).bounding_box() for part in (".acts .clock", ".tray:has(*)"))
    assert 0 < clock["height"] <= tray["y"] - clock["y"]


def test_someone_sitting_out_skips_ahead(server, browsers):
    hands = {seat: ["2", "3", "5", "6"] for seat in ("red", *CHEAP_BOTS)}
    table = server.table_at(
        "-/y1/g1/b1", hands, "red", people=["red"], bots=CHEAP_BOTS, pace="slow"
    )
    page = browsers.seated(table, "red")
    expect(hand(page)).to_have_count(4)
    expect(control(page, "skip")).to_be_hidden()
    play(page)
    with page.expect_response("**/actions") as answer:
        press(page, "Skip ahead")
    assert answer.value.ok
    # The bots' twelve turns would take 29 seconds.
    expect(page.locator("partners-game")).to_have_attribute("data-task", "give", timeout=20_000)


def test_any_player_sets_the_pace_and_the_host_a_bots_level(server, browsers):
    table = table_in_play(server, "red", "yellow")
    red, yellow = (browsers.seated(table, seat) for seat in ("red", "yellow"))
    from_menu(yellow, "This game").get_by_label("Bots’ pace").select_option("slow")
    expect(control(yellow, "locked")).to_be_disabled()
    from_menu(red, "Players and watchers").get_by_label("Bot: Blue").select_option("random")
    eventually(lambda: table.look()["table"]["pace"] == "slow")
    eventually(lambda: table.look()["table"]["seats"][-1]["bot"] == "random")
