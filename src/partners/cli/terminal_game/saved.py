"""Keeps a terminal game in a file, and finds it there again."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from partners.records import Record, RecordError, read_records
from partners.rules import Game, PartnersError
from partners.rules.shuffle import new_secret


def resumed(file: Path) -> Record | None:
    """The unfinished game in the file. Any other content is refused, never overwritten."""
    if not file.exists():
        return None
    try:
        record, *others = islice(read_records(file), 2)
    except RecordError as error:
        raise PartnersError(f"{file}, {error}") from error
    game = record.game
    if others or game.over:
        holds = "several games" if others else "a finished game"
        raise PartnersError(f"{file} holds {holds}; name a new file")
    secret = game.secret or new_secret()
    return replace(record, game=Game.replay(game.start, game.events, secret, deals=game.deals))


def save(file: Path, record: Record) -> None:
    """The file is replaced whole, so that Ctrl-C never leaves half a game."""
    if not file.parent.is_dir():
        raise PartnersError(f"there is no folder {file.parent}")
    draft = file.with_name(f".{file.name}.new")
    draft.write_text(str(record), encoding="utf-8")
    draft.replace(file)
