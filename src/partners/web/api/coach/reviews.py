"""Reviews of finished and uploaded games, streamed with their progress."""

import asyncio
import io
import time
import zlib
from collections.abc import AsyncIterator, Callable
from itertools import islice
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from partners.bots.evaluation import search_ready
from partners.coach import Step, Suggestion, review
from partners.coach.reports import step_json, summary_json
from partners.records import Record, RecordError, read_records
from partners.records.lines import read_lines
from partners.rules import IllegalMoveError, PartnersError
from partners.web.api.coach.queues import queues_of
from partners.web.api.errors import error_json
from partners.web.api.finding import finished_game_for
from partners.web.api.guard import charge, large_body
from partners.web.api.wire import long_answer
from partners.web.limits import LimitError

router = APIRouter()

MOST_EVENTS = 6000
MOST_GAMES = 200
_REVIEWS_KEPT = 8
_TICK_SECONDS = 0.15
_QUOTED = 200
_SECONDS_AN_EVENT = 0.008
_BYTES_AN_EVENT = 20
_BYTES_READ_A_SECOND = 200_000


class _Progress:
    def __init__(self) -> None:
        self.done: float | None = None
        """None while the review waits in the queue."""
        self.abandoned = False

    def __call__(self, done: float) -> None:
        if self.abandoned:
            raise PartnersError("nobody is waiting for this review")
        self.done = done
        # Hands the interpreter's lock to the event loop now, and not after its usual 5 ms.
        time.sleep(0)


@router.get("/api/coach/review/{key}")
async def review_finished_game(key: str, request: Request) -> Response:
    finished, kept = await finished_game_for(request, key), queues_of(request).reviews
    if key not in kept:
        charge(request, "analysis", len(finished.game.events) * _SECONDS_AN_EVENT)

    def work(progress: _Progress) -> bytes:
        if key in kept:
            return kept[key]
        record, searched = Record(finished.game, finished.players), search_ready()
        line = review_line(record, progress, finished.header.carried_on)
        if searched:
            kept[key] = line
        if len(kept) > _REVIEWS_KEPT:
            kept.popitem(last=False)
        return line

    return _streamed(request, work)


@router.post("/api/coach/review")
@large_body
async def review_upload(request: Request) -> Response:
    """Of the first game in the body."""
    upload = await request.body()
    charge(request, "analysis", min(len(upload) / _BYTES_AN_EVENT, MOST_EVENTS) * _SECONDS_AN_EVENT)
    return _streamed(request, lambda progress: review_line(next(read_records(upload)), progress))


@router.post("/api/coach/games")
@large_body
async def games_in_upload(request: Request) -> Response:
    upload = await request.body()
    charge(request, "analysis", len(upload) / _BYTES_READ_A_SECOND)
    return long_answer(request, await queues_of(request).games.submit(lambda: _games_in(upload)))


def suggestion_json(suggestion: Suggestion, explained: bool = True) -> dict[str, object]:
    return suggestion.to_json(explained) | {
        "parts": [part.to_json() for part in suggestion.move.parts]
    }


def _streamed(request: Request, work: Callable[[_Progress], bytes]) -> Response:
    progress = _Progress()
    job = queues_of(request).games.submit(lambda: _or_error(work, progress))

    async def lines() -> AsyncIterator[bytes]:
        try:
            while not job.done():
                yield _line({"progress": progress.done and round(progress.done, 3)})
                await asyncio.wait([job], timeout=_TICK_SECONDS)
            yield job.result()
        finally:
            progress.abandoned = True
            job.cancel()

    # Without the last header nginx would hold the progress back until the end.
    headers = {"cache-control": "no-store", "x-accel-buffering": "no"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return StreamingResponse(lines(), headers=headers, media_type="application/x-ndjson")
    headers["content-encoding"] = "gzip"
    return StreamingResponse(_zipped(lines()), headers=headers, media_type="application/x-ndjson")


async def _zipped(lines: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    stream = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    async for line in lines:
        yield await asyncio.to_thread(stream.compress, line) + stream.flush(zlib.Z_SYNC_FLUSH)
    yield stream.flush()


def _line(content: object) -> bytes:
    return orjson.dumps(content, option=orjson.OPT_APPEND_NEWLINE)


def _or_error(work: Callable[[_Progress], bytes], progress: _Progress) -> bytes:
    try:
        return work(progress)
    except PartnersError as error:
        return _line(error_json(error))


def review_line(
    record: Record, progress: Callable[[float], None], carried_on: bool = False
) -> bytes:
    game = record.game
    if len(game.events) > MOST_EVENTS:
        raise LimitError("too_large")
    grading = 0.8
    found = review(game, lambda done: progress(grading * done), wait=False)
    steps = []
    for step in found.steps:
        steps.append(_step_on_page(step))
        progress(grading + (1 - grading) * len(steps) / len(found.steps))
    extras = {"start": str(game.start), "ending": game.position.ending, "carried_on": carried_on}
    return _line({"review": summary_json(record, found) | extras | {"steps": steps}})


def _step_on_page(step: Step) -> dict[str, Any]:
    """With what the page draws: the table after the step, and the paths of its moves."""
    after, fields = step.after, step_json(step)
    fields |= {"board": str(after.board), "hands": after.hands, "deal": after.deal}
    if step.verdict:
        fields["played"] = suggestion_json(step.verdict.played)
        fields["better"] = fields["better"] and suggestion_json(step.verdict.best)
    return fields


def _games_in(upload: bytes) -> dict[str, Any]:
    """The games before a bad line are kept."""
    games, problem = [], None
    try:
        for record in islice(read_records(upload), MOST_GAMES + 1):
            game = record.game
            games.append(
                {
                    "edition": game.edition.name,
                    "players": record.players,
                    "date": record.tags.get("Date"),
                    "winners": game.winners,
                    "ending": game.position.ending,
                    "text": str(record),
                }
            )
    except RecordError as error:
        problem = _problem(upload, error)
    return {"games": games[:MOST_GAMES], "more": len(games) > MOST_GAMES, "problem": problem}


def _problem(upload: bytes, error: RecordError) -> dict[str, Any]:
    try:
        line = next(islice(read_lines(io.BytesIO(upload)), error.line - 1, None), None)
    except RecordError:
        line = None
    cause = error.__cause__
    return {
        "line": error.line,
        "text": line and line.text[:_QUOTED],
        "error": error.reason,
        "refusal": cause.refusal.to_json() if isinstance(cause, IllegalMoveError) else None,
    }
