"""Chat, reactions and watchers."""

import hmac

from partners.tables.edit import Edit
from partners.tables.problems import TableError
from partners.tables.room import Watcher
from partners.tables.seating import WATCH_PASS_LENGTH
from partners.tables.table import Visitor
from partners.tables.tokens import new_code

MOST_WATCHERS = 50


def chat(edit: Edit, visitor: Visitor, text: str) -> None:
    seat = visitor.seat if visitor.host else visitor.own_seat()
    if not edit.room.settings.chat:
        raise TableError("chat_off")
    edit.note("chat", seat, text)


def react(edit: Edit, visitor: Visitor, reaction: str) -> None:
    edit.note("reaction", visitor.own_seat(), reaction)


def watcher_id(watcher: Watcher) -> str:
    return watcher.digest[:12]


def admit_watcher(edit: Edit, watch_pass: str, digest: str, name: str | None) -> None:
    """One who has been let in may come back, even after the link has changed."""
    room = edit.room
    if any(watcher.digest == digest for watcher in room.watchers):
        return
    if not hmac.compare_digest(watch_pass, room.watch_pass):
        raise TableError("watch_link_ended")
    if room.settings.locked:
        raise TableError("table_locked")
    watchers = room.watchers
    if len(watchers) >= MOST_WATCHERS:
        watchers = tuple(watcher for watcher in watchers if watcher.digest in edit.table.present)
    if len(watchers) >= MOST_WATCHERS:
        raise TableError("too_many_watchers")
    edit.set_room(watchers=(*watchers, Watcher(digest=digest, name=name)))


def remove_watcher(edit: Edit, visitor: Visitor, removed: str) -> None:
    visitor.must_host()
    kept = tuple(watcher for watcher in edit.room.watchers if watcher_id(watcher) != removed)
    if kept != edit.room.watchers:
        edit.set_room(watchers=kept, watch_pass=new_code(WATCH_PASS_LENGTH))
