"""Taps on the game's cards and board, and what it shows in answer."""

from playwright.sync_api import expect

from partners.rules import EDITIONS
from tests.servers import eventually


def seated_at(browsers, server, board, cards, edition="classic", rules=(), **options):
    """The table and the page of the first seat, which leads. The other seats never move."""
    seats = EDITIONS[edition].seats
    hands = {seats[0]: cards.split()}
    table = server.table_at(board, hands, seats[0], people=seats, edition=edition, rules=rules)
    page = browsers.seated(table, seats[0], **options)
    expect(page.locator("partners-game")).to_have_attribute("data-phase", "play")
    return table, page


def card(page, name):
    return page.locator(f'.hand-card[data-card="{name}"]').first


def centre(page, spot):
    """Of the pawn or target on a spot, such as `r5`, `red:h1` or `red:circle`."""
    shapes = f'.target[data-spot="{spot}"] > circle, .pile[data-spot="{spot}"] .pawn-top'
    box = page.locator(shapes).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *spots):
    for spot in spots:
        page.mouse.click(*centre(page, spot))


def tap_in_dialog(page, *spots):
    """Where the page behind has boards too."""
    for spot in spots:
        page.mouse.click(*centre(page.get_by_role("dialog"), spot))


def answer(page, label):
    page.locator(".tray").get_by_text(label, exact=True).click()


def marked(page, mark):
    return set(page.locator(mark).evaluate_all("all => all.map((one) => one.dataset.spot)"))


def expect_prompt(page, text):
    expect(page.locator(".prompt-text")).to_contain_text(text)


def expect_shown(page, board):
    expect(page.locator("partners-game partners-board")).to_have_attribute("data-position", board)


def stored_board(table):
    return table.look(peek=True)["view"]["board"]


def expect_played(table, page, board):
    eventually(lambda: stored_board(table) == board)
    expect_shown(page, board)
