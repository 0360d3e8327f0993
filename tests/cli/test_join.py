import json
import re
import subprocess
import sys

import pytest

from partners import EDITIONS, Board
from tests.servers import Server, eventually

NEARLY_HOME = "b9,h2,h3,h4/r9,h2,h3,h4/y9,h2,h3,h4/g9,h2,h3,h4"
OTHERS = dict.fromkeys(("red", "green", "blue"), "greedy")


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def link(table):
    return f"{table.server.url}/t/{table.code}"


def test_a_level_takes_the_free_seat_and_plays_to_the_end(partners, server):
    table = server.table_at(NEARLY_HOME, bots=OTHERS, pace="instant")
    ran = partners("join", link(table), "--bot", "hard", "--json")
    seen = table.look()
    assert json.loads(ran.out) == {
        "seat": "yellow",
        "winners": seen["view"]["winners"],
        "board": seen["view"]["board"],
        "steps_left": list(Board.parse(seen["view"]["board"]).score),
        "review": f"{server.url}/review/{seen['table']['game']['key']}",
    }
    assert seen["view"]["winners"]
    assert seen["table"]["seats"][1]["name"] == "hard bot"


def test_a_sites_password_can_be_in_the_link_and_is_not_printed(partners, server):
    table = server.table_at(NEARLY_HOME, bots=OTHERS, pace="instant")
    ran = partners("join", link(table).replace("//", "//anna:sesame@"), "--bot", "greedy")
    assert f"Review: {server.url}/review/" in ran.out
    assert "sesame" not in ran.out + ran.err


def test_a_program_plays_another_edition_with_a_house_rule(partners, server):
    seats = EDITIONS["duo"].seats
    board = "h1,h2,h3/h1,h2,h3/b5,h2,h3/c5,h2,h3"
    table = server.table_at(
        board, bots={seats[0]: "greedy"}, pace="instant", edition="duo", rules=["championship"]
    )
    program = f'cmd:"{sys.executable}" -m partners bot greedy'
    address = link(table).removeprefix("http://").lower() + "?lang=da"
    ran = partners("join", address, "--bot", program, "--seat", "yellow", "--name", "Mine")
    assert ran.out.startswith("give ")
    ending = r"\n(Won: .*\nWinner: yellow \(Mine\)|Lost: .*\nWinner: red)\.\nReview: (.*)\n$"
    assert server.http.get(re.search(ending, ran.out)[2]).status_code == 200
    assert table.look()["table"]["seats"][1]["name"] == "Mine"


def test_a_seat_outlives_its_program_and_a_restart_of_the_server(partners, tmp_path):
    with Server(tmp_path) as server:
        table = server.table_at(
            NEARLY_HOME, bots={"red": "greedy", "green": "greedy"}, pace="instant"
        )
        join = [sys.executable, "-m", "partners", "join", link(table), "--bot", "greedy"]
        with subprocess.Popen(join, stderr=subprocess.PIPE, text=True) as first:
            come_back = first.stderr.readline().split(": ")[1].split()
            first.kill()
        with subprocess.Popen(join, stdout=subprocess.PIPE, text=True) as other:
            try:
                eventually(lambda: (table.look()["view"] or {}).get("waiting") == ["yellow"])
                server.restart()
                assert partners(*join[3:], *come_back).status == 0
                assert other.wait(60) == 0
            finally:
                other.kill()


def test_a_joined_bot_does_not_keep_a_person_from_giving_up(server):
    table = server.table(["red"], bots={"green": "greedy", "blue": "greedy"})
    join = [sys.executable, "-m", "partners", "join", link(table), "--bot", "greedy"]
    with subprocess.Popen(join, stdout=subprocess.PIPE, text=True) as joined:
        try:
            assert joined.stdout.readline().startswith("give ")
            table.act("red", "give_up").raise_for_status()
            assert table.look()["view"]["phase"] == "over"
            assert joined.stdout.read().startswith("The game was given up.\nReview: http")
        finally:
            joined.kill()


@pytest.mark.parametrize("scheme", ["socks", "socks5"])
def test_a_socks_proxy_is_named_unless_it_is_not_for_this_host(
    partners, server, monkeypatch, scheme
):
    address = f"{server.url}/t/ACDEFGHJK"
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http", scheme))
    assert partners("join", address, "--bot", "random").refused("no such table")
    monkeypatch.delenv("no_proxy")
    assert partners("join", address, "--bot", "random").refused("no HTTP proxy; unset ALL_PROXY")


def test_what_cannot_be_joined_is_refused(partners, server):
    full = server.table(["yellow"], bots=OTHERS)
    open_table = server.table(bots=OTHERS)
    for args, cause in [
        (["ACDEFGHJK"], "is no invitation"),
        ([f"{server.url}/t/ACDEFGHJK"], "no such table"),
        ([link(full)], "no free seat"),
        ([link(full), "--seat", "yellow"], "that seat is taken"),
        ([link(open_table), "--seat", "pink"], "choose from red"),
        ([link(open_table), "--bot", "genius"], "choose from easy"),
        ([link(open_table), "--bot", "cmd:no-such-program"], "could not be started"),
    ]:
        assert partners("join", "--bot", "random", *args).refused(cause)
    assert open_table.look()["table"]["seats"][1]["name"] is None
