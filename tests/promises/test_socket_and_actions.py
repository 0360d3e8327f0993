"""The socket's messages and the table's actions, used as a release's own pages used them."""

import json

from tests.promises import shapes
from tests.promises.scenes import act, agree, look, ok, red_to_play, won_by_red
from tests.promises.shapes import assert_fits
from tests.servers import bearer


def state(socket, condition=lambda state: True):
    return socket.until(lambda message: condition(assert_fits(message, shapes.STATE)))


def kinds_of(news):
    """A notice counts as its text."""
    for piece in news:
        assert_fits(piece, {"version": int} | shapes.NEWS[piece["kind"]])
    return {piece["text"] if piece["kind"] == "notice" else piece["kind"] for piece in news}


def history(table, seat):
    answer = table.server.http.get(f"{table.path}/history", headers=bearer(table.tokens[seat]))
    return kinds_of(ok(answer)["news"])


def test_a_socket_sends_the_state_and_the_news_since_a_version(server):
    table = red_to_play(server, minutes=5, turn_seconds=600)
    with table.socket("red") as socket:
        first = state(socket, lambda state: state["table"]["seats"][0]["connected"])
        assert [choice["card"] for choice in first["choices"]] == first["view"]["hand"]
        assert (first["you"]["seat"], first["you"]["host"]) == ("red", True)
        assert None not in (first["clock"]["turn_left"], first["clock"]["game_left"])
        socket.connection.send('{"type": "ping"}')
        while json.loads(socket.connection.recv(30)) != {"type": "pong"}:
            pass
        ok(table.move("red", "10 b13+10"))
        moved = state(socket, lambda state: state["view"]["turn"] == "yellow")
        assert (kinds_of(moved["news"]), moved["you"]["can_take_back"]) == ({"play"}, True)
    ok(table.move("yellow", "put down"))
    with table.socket("green", after=moved["version"]) as socket:
        later = state(socket)
        assert (kinds_of(later["news"]), later["complete"]) == ({"put_down"}, True)


def test_a_socket_says_why_it_closes(server):
    with server.socket(f"{server.table().path}/socket", token="wrong") as socket:
        assert assert_fits(socket.next(), shapes.ERROR | {"type": "error"})["reason"] == "bad_token"


def test_a_watcher_watches_until_removed(server):
    table = red_to_play(server)
    path = f"/api/watch/{look(table, 'red')['table']['watch_key']}"
    with server.socket(f"{path}/socket", key="mine", name="Ida") as socket:
        seen = state(socket, lambda state: state["table"]["watchers"])
        (watcher,) = seen["table"]["watchers"]
        assert (watcher["name"], seen["table"]["code"], seen["view"]["hand"]) == ("Ida", None, [])
        news = ok(server.http.get(f"{path}/history", headers=bearer("mine")))["news"]
        assert kinds_of(news) >= {"game", "deal", "give"}
        act(table, "red", "remove_watcher", id=watcher["id"])
        assert socket.until(lambda sent: sent["type"] == "error")["reason"] == "watch_link_ended"


def test_a_host_arranges_the_lobby(server):
    table = server.table(["red", "yellow", "green"], start="host")
    act(table, "red", "configure", rules=["no-bounce"], minutes=30, pace="slow")
    act(table, "red", "free_seat", seat="green")
    act(table, "yellow", "leave")
    act(table, "red", "set_bot", seat="blue", level="random")
    act(table, "red", "change_seat", seat="blue")
    act(table, "red", "start", fill="greedy")
    seen = look(table, "red")
    assert [seat["bot"] for seat in seen["table"]["seats"]] == ["random", "greedy", "greedy", None]
    assert (seen["view"]["seat"], seen["view"]["rules"]) == ("blue", ["no-bounce"])


def test_players_talk_pause_take_back_and_give_up(server):
    table = red_to_play(server, ["red", "yellow"])
    with table.socket("red") as red, table.socket("yellow") as yellow:
        state(red), state(yellow)
        act(table, "red", "chat", text="Hello")
        for reaction in ("thumbs_up", "clap", "laugh", "wow", "oops", "heart"):
            act(table, "yellow", "react", reaction=reaction)
        act(table, "yellow", "pause")
        act(table, "red", "resume")
        ok(table.move("red", "10 b13+10"))
        act(table, "red", "take_back")
        assert agree(table) == "take_back"
        act(table, "red", "give_up")
        act(table, "yellow", "vote", id=look(table)["table"]["vote"]["id"], agree=False)
        act(table, "red", "give_up")
        assert agree(table) == "give_up"
        assert look(table)["table"]["game"]["ending"] == "given_up"
        told = {"chat", "reaction", "paused", "resumed", "take_back", "vote_refused", "end"}
        assert history(table, "red") >= told

        act(table, "red", "rematch", change_partners=True)
        assert agree(table) == "rematch"
        assert look(table)["view"]["phase"] == "give"


def test_a_bot_stands_in_for_someone_who_is_away_until_they_come_back(server):
    """The release did not first make the game wait a minute for them, so here it waits none."""
    policy, bots = {"stand_in_after_seconds": 0}, {"green": "greedy", "blue": "greedy"}
    table = server.table_at(
        "r1/y1/g1/b1", turn="red", people=["yellow", "red"], bots=bots, policy=policy
    )
    with table.socket("yellow") as yellow:
        state(yellow)
        act(table, "yellow", "stand_in", seat="red")
        assert look(table)["table"]["seats"][0]["stand_in"]
        act(table, "red", "come_back")
    assert history(table, "red") >= {"stand_in", "came_back"}


def test_the_history_tells_that_time_is_up(server):
    assert "time_up" in history(red_to_play(server, time_up=True), "red")


def test_a_player_with_no_cards_skips_ahead(server):
    table = red_to_play(server, ["red"], board="-/y1/g1/b1")
    ok(table.move("red", "put down"))
    with table.socket("red") as red:
        assert state(red)["you"]["can_skip"]
        act(table, "red", "skip")


def test_a_seat_is_carried_to_another_device(server):
    table, _ = won_by_red(server)
    ticket = act(table, "green", "carry")["ticket"]
    assert ticket.startswith("green.")
    claimed = act(table, None, "claim", ticket=ticket, key="mine")
    table.tokens["green"] = claimed["token"]
    assert look(table, "green")["view"]["seat"] == claimed["seat"] == "green"
    assert "seat_carried" in history(table, "green")


def test_a_newcomer_asks_for_a_bots_seat(server):
    table = red_to_play(server, ["red"])
    with table.socket("red") as red:
        state(red)
        asked = act(table, None, "ask_for_seat", seat="blue", key="mine", name="Ida")
        assert agree(table) == "ask_for_seat"
    table.tokens["blue"] = asked["token"]
    assert look(table, "blue")["view"]["seat"] == "blue"
    assert "seat_handed_over" in history(table, "blue")


def test_two_seats_share_a_device(server):
    table = server.table(["red"])
    table.sit("green", token=table.tokens["red"])
    assert look(table)["table"]["seats"][2]["device_of"] == "red"
