"""This module decides which requests reach the review server, and sets the security headers of every response.

Any web page that the user visits, and any other user of the computer, can connect to a loopback port.
"""

import secrets
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_ADDRESS = "127.0.0.1"
_DEFAULT_HTTP_PORT = 80
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # The URL holds the token. With "no-referrer", a browser may send "Origin: null" from the page itself.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RequestGuard:
    """This ASGI middleware passes only requests to this `port`, from its own origin, under the path `/<token>/`."""

    def __init__(self, app: ASGIApp, *, token: str, port: int) -> None:
        self._app = app
        self._token = token
        port_suffix = "" if port == _DEFAULT_HTTP_PORT else f":{port}"
        self._hosts = {f"{name}{port_suffix}" for name in (LOOPBACK_ADDRESS, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer with status 403, or else call the application."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SECURITY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        problem = self._find_problem(scope)
        app = JSONResponse({"error": problem}, HTTPStatus.FORBIDDEN) if problem else self._app
        await app(scope, receive, send_with_headers)

    def _find_problem(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("Host")
        # After DNS rebinding, a foreign page is of the same origin, but still sends its own host name.
        if host not in self._hosts:
            return "The Host header does not name this server. Open the address that SignSpot printed."
        if any(origin != f"http://{host}" for origin in headers.getlist("Origin")):
            return "Requests from another origin are refused."
        token = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(token.encode(errors="replace"), self._token.encode()):
            return "The address lacks the token of this review. Open the address that SignSpot printed."
        return None
