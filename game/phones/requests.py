"""Answers an HTTP request: with one of the page's files, with a refusal, or by a WebSocket."""

import contextlib
from collections.abc import Collection
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.base.paths import ASSETS
from game.base.text import say

_SOCKET = "socket"
_FILES = {
    "": ("phone/index.html", "text/html; charset=utf-8"),
    "phone.css": ("phone/phone.css", "text/css; charset=utf-8"),
    "phone.js": ("phone/phone.js", "text/javascript; charset=utf-8"),
    "icon.svg": ("art/icon.svg", "image/svg+xml"),
}
# Older Safari does not count a WebSocket as 'self', hence `ws:`.
_POLICY = "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'; form-action 'none'"


class Site:
    """Everything lies under `/KEY/`. No part of a request ever becomes part of a file's path."""

    def __init__(self) -> None:
        self.keys: Collection[str] = ()  # replaced whole, so it needs no lock
        self._files = {
            name: ((ASSETS / path).read_bytes(), kind) for name, (path, kind) in _FILES.items()
        }

    def answer(self, request: Request, host_names: Collection[str]) -> Response | None:
        """Return the response, or None to open the WebSocket."""
        key, slash, name = split_path(request)
        if not (key.isascii() and any(compare_digest(key, known) for known in self.keys)):
            return _response(HTTPStatus.FORBIDDEN, say("phone.wrong_key").encode())
        if not _is_own_origin(request.headers, host_names):
            return _response(HTTPStatus.FORBIDDEN)
        if not slash:
            response = _response(HTTPStatus.FOUND)
            response.headers["Location"] = f"/{key}/"
            return response
        if name in self._files:
            return _response(HTTPStatus.OK, *self._files[name])
        return None if name == _SOCKET else _response(HTTPStatus.NOT_FOUND)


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
