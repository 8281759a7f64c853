"""Answers an HTTP request: with one of the page's files, with a refusal, or by a WebSocket."""

import contextlib
import html
import json
import re
from collections.abc import Collection
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.base.paths import ASSETS
from game.base.text import first_known, languages, say, speaking

_SOCKET = "socket"
_HTML, _SCRIPT = "text/html; charset=utf-8", "text/javascript; charset=utf-8"
_FILES = {
    "": ("phone/index.html", _HTML),
    "phone.css": ("phone/phone.css", "text/css; charset=utf-8"),
    "phone.js": ("phone/phone.js", _SCRIPT),
    "awake.mp4": ("phone/awake.mp4", "video/mp4"),
    "icon.svg": ("art/icon.svg", "image/svg+xml"),
}
# Older Safari does not count a WebSocket as 'self', hence `ws:`.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws:; media-src blob:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; form-action 'none'"
)
# The page has these in every language from the start, since it needs them without a link.
_PAGE_WORDS = (
    *("ask", "join", "which_seat", "ask_newcomer", "connecting", "unreachable"),
    *("switched_off", "removed", "replaced", "old_address"),
)


class Website:
    """Serves the page under `/KEY/`. No part of a request ever becomes part of a file's path."""

    def __init__(self) -> None:
        self.keys: Collection[str] = ()  # replaced whole, so it needs no lock
        self._files = {
            name: ((ASSETS / path).read_bytes(), kind) for name, (path, kind) in _FILES.items()
        }
        words = {language: _page_words(language) for language in languages()}
        self._files["words.js"] = f"const WORDS = {json.dumps(words)};".encode(), _SCRIPT
        self._old_address = (ASSETS / "phone" / "old-address.html").read_text(encoding="utf-8")

    def answer(self, request: Request, host_names: Collection[str]) -> Response | None:
        """Return the response, or None to open the WebSocket."""
        key, slash, name = split_path(request)
        if not (key.isascii() and any(compare_digest(key, known) for known in self.keys)):
            return _response(HTTPStatus.FORBIDDEN, self._old_address_page(request), _HTML)
        if not _is_own_origin(request.headers, host_names):
            return _response(HTTPStatus.FORBIDDEN)
        if not slash:
            response = _response(HTTPStatus.FOUND)
            response.headers["Location"] = f"/{key}/"
            return response
        if name in self._files:
            return _response(HTTPStatus.OK, *self._files[name])
        return None if name == _SOCKET else _response(HTTPStatus.NOT_FOUND)

    def _old_address_page(self, request: Request) -> bytes:
        accepted = ",".join(request.headers.get_all("Accept-Language")).lower()
        language = first_known(re.findall(r"(?:^|,)\s*([a-z]+)", accepted))
        text = html.escape(_page_words(language)["old_address"])
        return self._old_address.replace("LANGUAGE", language).replace("TEXT", text).encode()


def _page_words(language: str) -> dict[str, str]:
    with speaking(language):
        return {"name": say("language.name")} | {key: say(f"phone.{key}") for key in _PAGE_WORDS}


def split_path(request: Request) -> tuple[str, str, str]:
    """Return the key, the slash after it if there is one, and the name that is asked for."""
    return request.path.partition("?")[0].removeprefix("/").partition("/")


def _is_own_origin(headers: Headers, host_names: Collection[str]) -> bool:
    """Refuse another site's script, also one whose name has been pointed at this computer."""
    hosts, origins = headers.get_all("Host"), headers.get_all("Origin")
    if len(hosts) != 1 or origins not in ([], [f"http://{hosts[0]}"]):
        return False
    with contextlib.suppress(ValueError):
        name = urlsplit(f"//{hosts[0]}").hostname or ""
        return name in host_names or bool(ip_address(name))
    return False


def _response(
    status: HTTPStatus, body: bytes = b"", kind: str = "text/plain; charset=utf-8"
) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers), body)
