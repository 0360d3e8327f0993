"""What needs the others' agreement. Everyone asked must say yes; only the connected are asked."""

from partners.rules import GivenUp, TakenBack
from partners.tables.edit import Edit
from partners.tables.playing import begin_game, turns_to_take_back
from partners.tables.problems import TableError
from partners.tables.room import Vote, VoteKind
from partners.tables.seating import hand_over
from partners.tables.table import Table, Visitor
from partners.tables.tokens import digest, token_from_key

VOTE_SECONDS = 30
HOST = "host"
"""The voter who is a host without a seat."""


def propose(
    edit: Edit,
    visitor: Visitor,
    kind: VoteKind,
    seat: str | None = None,
    change_partners: bool = False,
) -> None:
    by, seat = visitor.own_seat(), None if seat is None else edit.seat_named(seat)
    vote = _new_vote(edit, kind).but(by=by, seat=seat, change_partners=change_partners)
    _must_be_possible(edit, vote)
    if waiting_for(edit.table, vote):
        edit.set_room(vote=vote)
    else:
        _carry_out(edit, vote)


def ask_for_seat(edit: Edit, seat: str, key: str, name: str | None) -> str:
    """Returns the token that will hold the seat if the table agrees."""
    seat, room = edit.seat_named(seat), edit.room
    token = token_from_key(room.salt, f"ask:{seat}", key)
    if room.seat_of(digest(token)) or (room.vote and room.vote.digest == digest(token)):
        return token
    player = room.seats.get(seat)
    name = player.name if player and player.digest else name
    vote = _new_vote(edit, "ask_for_seat").but(seat=seat, name=name, digest=digest(token))
    _must_be_possible(edit, vote)
    if name is None:
        raise TableError("needs_name")
    if player and player.bot and room.settings.locked:
        raise TableError("table_locked")
    if not _partners(edit.table, seat) <= set(edit.table.connected):
        raise TableError("partner_away")
    if not waiting_for(edit.table, vote):
        raise TableError("nobody_to_ask")
    edit.set_room(vote=vote)
    return token


def cast(edit: Edit, visitor: Visitor, vote_id: int, agree: bool) -> None:
    voter = HOST if visitor.host and not visitor.seat else visitor.own_seat()
    vote = edit.room.vote
    if vote is None or vote.id != vote_id or vote.ends_at <= edit.moment.now:
        raise TableError("no_vote")
    if not _has_say(edit.table, vote, voter) and (agree or voter != vote.by):
        raise TableError("not_a_voter")
    if agree:
        edit.set_room(vote=vote.but(agreed=tuple(dict.fromkeys((*vote.agreed, voter)))))
    else:
        edit.set_room(vote=None)
        edit.notice("vote_refused", visitor.seat)


def settle(edit: Edit) -> None:
    """Ends the open vote if it has passed or lapsed. Any change can bring that about."""
    vote = edit.room.vote
    if vote is None:
        return
    if vote.ends_at <= edit.moment.now or _obstacle(edit.table, vote):
        edit.set_room(vote=None)
        edit.notice("vote_lapsed", vote.by or vote.seat)
    # Without a single yes, a dropped connection would count as agreement.
    elif vote.agreed and not waiting_for(edit.table, vote):
        edit.set_room(vote=None)
        _carry_out(edit, vote)


def waiting_for(table: Table, vote: Vote) -> list[str]:
    asked = set(table.connected)
    if vote.kind == "ask_for_seat" and vote.seat:
        asked |= _partners(table, vote.seat)
        if table.host_connected and table.room.host_seat is None:
            asked.add(HOST)
    return [
        voter
        for voter in (*table.edition.seats, HOST)
        if voter in asked and voter not in vote.agreed and _has_say(table, vote, voter)
    ]


def _new_vote(edit: Edit, kind: VoteKind) -> Vote:
    settle(edit)
    return Vote(id=edit.table.version, kind=kind, ends_at=edit.table.at + VOTE_SECONDS)


def _team(table: Table, seat: str | None) -> tuple[str, ...]:
    return next((team for team in table.edition.teams if seat in team), ())


def _partners(table: Table, seat: str) -> set[str]:
    people = {other for other, player in table.room.people.items() if not player.program}
    return people.intersection(_team(table, seat)) - {seat}


def _has_say(table: Table, vote: Vote, voter: str) -> bool:
    if voter == HOST:
        return vote.kind == "ask_for_seat" and table.room.host_seat is None
    if voter in table.room.seats and table.room.seats[voter].program:
        return False
    if vote.kind == "take_back":
        return voter not in _team(table, vote.by)
    return voter not in (vote.by, vote.seat)


def _must_be_possible(edit: Edit, vote: Vote) -> None:
    if reason := _obstacle(edit.table, vote) or (edit.room.vote and "vote_open"):
        raise TableError(reason)


def _obstacle(table: Table, vote: Vote) -> str | None:
    player = table.room.seats.get(vote.seat or "")
    if vote.kind == "rematch":
        if table.position is None:
            return "not_started"
        return "still_playing" if table.playing else None
    if vote.kind != "ask_for_seat" and not table.playing:
        return "not_playing"
    if vote.kind == "take_back":
        unchanged = table.turn_since <= vote.id
        return None if unchanged and turns_to_take_back(table, vote.by) else "cannot_take_back"
    if vote.kind == "give_up":
        return None
    if player is None:
        return "seat_free"
    if vote.seat in table.connected:
        return "seat_connected"
    return "needs_no_stand_in" if vote.kind == "stand_in" and not player.plays_in_person else None


def _carry_out(edit: Edit, vote: Vote) -> None:
    if vote.kind == "take_back":
        edit.add(TakenBack(turns_to_take_back(edit.table, vote.by)))
    elif vote.kind == "give_up":
        edit.add(GivenUp())
        edit.set_room(paused=False)
    elif vote.kind == "rematch":
        _rematch(edit, vote.change_partners)
    elif vote.seat and vote.digest:
        hand_over(edit, vote.seat, vote.digest, vote.name)
        edit.notice("seat_handed_over", vote.seat)
    elif vote.seat:
        edit.set_player(vote.seat, stand_in=True)
        edit.notice("stand_in", vote.seat)


def _rematch(edit: Edit, change_partners: bool) -> None:
    first, *others = (
        player.but(stand_in=player.stand_in and seat not in edit.table.connected)
        for seat, player in edit.room.seats.items()
    )
    if change_partners:
        # With one player staying put and the rest moving round, every pairing gets its turn.
        others = others[-1:] + others[:-1]
    edit.set_room(seats=dict(zip(edit.table.edition.seats, (first, *others), strict=True)))
    begin_game(edit)
