"""A table on some server, reached through the routes that are promised to programs."""

import re
import time
from typing import Any
from urllib.parse import quote

import httpx

from partners.records.tags import printable
from partners.rules import PartnersError
from partners.rules.errors import quoted

_LINK = re.compile(r"(https?://)?([^/?#\s]+(?:/[^?#\s]*)?)/t/([^/?#]+)/?(?:[?#].*)?", re.IGNORECASE)
_BUSY = (429, 502, 503, 504)
_PATIENCE = 120
"""Seconds to keep trying a server that has answered before: it may only be restarting."""


class ConflictError(PartnersError):
    """The table has changed: the seat is taken, or the move is out of date."""


class RemoteTable:
    def __init__(self, link: str) -> None:
        match = _LINK.fullmatch(link.strip())
        if not match:
            raise PartnersError(
                f"{quoted(link)} is no invitation; one looks like http://HOST/t/CODE"
            )
        self._server = f"{match[1] or 'http://'}{match[2]}"
        self._url = f"{self._server}/api/tables/{quote(match[3], safe='%')}"
        self._http = httpx.Client(timeout=30)
        self._answered = False

    def close(self) -> None:
        self._http.close()

    def free_seats(self) -> list[str]:
        match self._ask(""):
            case {"table": {"seats": list(seats)}}:
                return [seat["seat"] for seat in seats if not seat["name"] and not seat["bot"]]
        raise self._stranger()

    def sit(self, seat: str, name: str, key: str) -> None:
        request = {"name": name, "key": key, "program": True}
        match self._ask(f"/seats/{quote(seat, safe='')}", request):
            case {"token": str(token)}:
                self._http.headers["authorization"] = f"Bearer {token}"
            case _:
                raise self._stranger()

    def look(self) -> tuple[int, object]:
        """The version, and the seat's view or None."""
        return self._seen(self._ask(""))

    def move(self, version: int, move: str) -> tuple[int, object]:
        return self._seen(self._ask("/moves", {"version": version, "move": move}))

    def _seen(self, answer: object) -> tuple[int, object]:
        match answer:
            case {"version": int(version), "view": view}:
                return version, view
        raise self._stranger()

    def _ask(self, path: str, body: dict[str, object] | None = None) -> Any:
        """Every request here is safe to repeat."""
        deadline, pause = time.monotonic() + _PATIENCE, 0.1
        while True:
            try:
                response = self._http.request(
                    "POST" if body else "GET", self._url + path, json=body
                )
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                if not self._answered or time.monotonic() > deadline:
                    raise PartnersError(f"cannot reach {self._server}: {error}") from None
            else:
                if response.status_code not in _BUSY or time.monotonic() > deadline:
                    self._answered = True
                    return self._read(response)
            time.sleep(pause)
            pause = min(2 * pause, 5)

    def _read(self, response: httpx.Response) -> Any:
        if response.is_redirect:
            moved = printable(response.headers.get("location", ""))
            raise PartnersError(f"{self._server} has moved to {moved}; use a link to there")
        try:
            answer = response.json()
        except ValueError:
            raise self._stranger() from None
        if response.is_success:
            return answer
        match answer:
            case {"error": str(cause)}:
                kind = ConflictError if response.status_code == 409 else PartnersError
                raise kind(f"the server says: {printable(cause[:300])}")
        raise self._stranger()

    def _stranger(self) -> PartnersError:
        return PartnersError(f"{self._server} does not answer like a Partners server")
