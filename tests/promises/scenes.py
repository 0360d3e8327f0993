"""Tables at known moments, reached by the promised routes alone."""

from tests.promises.shapes import LOOK, NEW_TABLE, assert_fits
from tests.servers import Table

SEATS = ("red", "yellow", "green", "blue")
# Red wins with the 2 and need not. Yellow has no pawn out, and must put its hand down.
BOARD = "b13,h2,h3,h4/-/h1,h2,h3,h4/b1"
HANDS = [["2", "10", "3", "6"], ["5", "5", "9", "6"], ["3", "3", "5", "6"], ["9", "9", "10", "6"]]


def ok(response, shape=dict):
    assert response.status_code == 200, response.text
    return assert_fits(response.json(), shape)


def act(table, by, action, **fields):
    return ok(table.act(by, action, **fields), {"version": int})


def look(table, seat=None):
    return assert_fits(table.look(seat, peek=True), LOOK)


def red_to_play(server, people=SEATS, board=BOARD, time_up=False, **settings):
    """The first of `people` is the host, and slow bots have the other seats."""
    events = [{"dealer": "blue", "hands": HANDS}, *({"seat": s, "move": "give 6"} for s in SEATS)]
    request = {
        "settings": {"pace": "slow"} | settings,
        "bots": {seat: "greedy" for seat in SEATS if seat not in people},
        "board": board,
        "events": events + [{"time_up": True}] * time_up,
    }
    made = ok(server.http.post("/api/coach/play-on", json=request), NEW_TABLE)
    table = Table(server, made["code"], made["host_token"], {})
    for seat in people:
        table.sit(seat, token=None if table.tokens else table.host_token)
    return table


def won_by_red(server, people=SEATS):
    """The table, and its game's key."""
    table = red_to_play(server, people)
    ok(table.move("red", "2 b13+2"))
    return table, look(table)["table"]["game"]["key"]


def agree(table):
    """All who are asked say yes. Returns the vote's kind."""
    vote = look(table, "red")["table"]["vote"]
    for seat in vote["waiting"]:
        act(table, seat, "vote", id=vote["id"], agree=True)
    return vote["kind"]
