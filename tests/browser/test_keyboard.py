"""Playing without a pointer, or without the picture."""

from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible
from tests.browser.taps import card, expect_shown, seated_at


def focused(page):
    return page.locator(":focus")


def test_moves_are_listed_in_words_and_announced(browsers, server):
    table, page = seated_at(browsers, server, "r2,b14/r5/-/-", "start 7x1 3 9")
    spoken = page.locator("#announcements")
    expect(spoken).to_contain_text("Your turn. Pick a card. You hold: Start, 7×1, 3 and 9.")
    pawns = page.get_by_role("list", name="Where the pawns are")
    expect(pawns).to_contain_text("Red: 2 waiting, 1 on red 2 and 1 on blue 14.")

    card(page, "start").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    capture = "A red pawn moves 3, from red 2 to red 5. It captures a yellow pawn."
    moves = page.get_by_role("list", name="Legal moves").get_by_role("button")
    expect(moves).to_have_text([capture, "A red pawn moves 3, from blue 14 to home 3."])
    expect(moves.first).to_be_focused()
    expect(page.locator(".arrow")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(card(page, "3")).to_be_focused()

    for key in ("ArrowLeft", "Enter", *["ArrowDown"] * 4):
        page.keyboard.press(key)
    expect(focused(page)).to_have_text(capture)
    page.keyboard.press("Enter")
    expect(focused(page)).to_have_text("A red pawn moves 4, from blue 14 to home 4.")
    page.keyboard.press("Enter")
    expect_shown(page, "r5,h4/-/-/-")
    expect(spoken).to_contain_text(f"Red played 7×1. {capture}")

    table.move("yellow", table.look("yellow")["view"]["legal"][0]["move"]).raise_for_status()
    expect(spoken.locator("p", has_text="Yellow ")).not_to_have_count(0)


def test_the_keyboard_alone_plays_a_whole_game(browsers, server):
    table = server.table(["red"], edition="duo", bots={"yellow": "hard"}, pace="instant")
    page = browsers.seated(table, "red")
    page.locator(".hand-card").first.focus()
    asked = page.locator("partners-game:not([data-task='']) button:focus")
    ending = page.locator("#ending h2:focus")
    for _ in range(2000):
        expect(asked.or_(ending)).to_be_visible()
        if ending.count():
            return
        # A warning puts the focus on the way back, so that a hasty key does no harm.
        if page.locator(".back:focus").count():
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    raise AssertionError("the keyboard got stuck")
