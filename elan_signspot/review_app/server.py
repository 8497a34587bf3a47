"""This module serves the review page and its API on the loopback interface. Only this module imports uvicorn."""

import logging
import secrets
import socket
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from elan_signspot.core.errors import SignSpotError
from elan_signspot.review_app import messages
from elan_signspot.review_app.decisions import Commit
from elan_signspot.review_app.journal import JournalError, JournalFullError
from elan_signspot.review_app.messages import EmptyMessage
from elan_signspot.review_app.request_errors import RequestError
from elan_signspot.review_app.request_guard import LOOPBACK_ADDRESS, RequestGuard
from elan_signspot.review_app.session_host import SessionHost

# The page keeps unsent decisions in the browser's storage, which is per port. So a restart prefers the same port.
DEFAULT_PORT = 8765
MAX_PORT = 65535
MAX_BODY_BYTES = 2**20

_STATIC_DIRECTORY = Path(__file__).with_name("static")
# On Windows, the module `mimetypes` reads the registry, which often has the wrong type for JavaScript.
_MEDIA_TYPE_BY_SUFFIX = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SHUTDOWN_TIMEOUT_S = 3

_logger = logging.getLogger(__name__)

type _Endpoint = Callable[[Request], Awaitable[Response]]


@contextmanager
def start_server(host: SessionHost, port: int | None) -> Iterator[str]:
    """Serve `host` from a thread, and yield the URL of the page. `port` is 0 for any, and None for the default."""
    with _bind_socket(port) as listener:
        bound_port = listener.getsockname()[1]
        token = secrets.token_urlsafe(24)
        config = uvicorn.Config(
            RequestGuard(_create_app(host, token), token=token, port=bound_port),
            # An access log would have the token, and the caller's logging configuration must stay as it is.
            access_log=False,
            log_config=None,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_SHUTDOWN_TIMEOUT_S,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], name="review-server", daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK_ADDRESS}:{bound_port}/{token}/"
        finally:
            server.should_exit = True
            # A request that is still ranking or checking cannot be canceled, and its answer no longer matters.
            thread.join(_SHUTDOWN_TIMEOUT_S)


def _bind_socket(port: int | None) -> socket.socket:
    """Return a listening socket, so that a browser can connect before the server's thread has started."""
    if port is None:
        with suppress(SignSpotError):
            return _bind_socket(DEFAULT_PORT)
        return _bind_socket(0)
    if not 0 <= port <= MAX_PORT:
        raise SignSpotError("--port", f"{port} is not a port number", f"Pass a value from 1 to {MAX_PORT}")
    try:
        listener = socket.create_server((LOOPBACK_ADDRESS, port))
    except OSError as error:
        problem = f"port {port} is in use or is not permitted"
        raise SignSpotError("--port", problem, "Pass another port, or omit --port") from error
    # Connections inherit this. Without it, Nagle's algorithm delays each small response by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _create_app(host: SessionHost, token: str) -> ASGIApp:
    def route_get[M](name: str, message_type: type[M], handler: Callable[[M], object]) -> Route:
        return Route(f"/{token}/api/{name}", _create_endpoint(message_type, handler))

    def route_post[M](name: str, message_type: type[M], handler: Callable[[M], object]) -> Route:
        return Route(f"/{token}/api/{name}", _create_endpoint(message_type, handler), methods=["POST"])

    routes = [
        route_get("session", EmptyMessage, lambda _: host.get_status()),
        route_get("glosses", EmptyMessage, lambda _: host.views.by_gloss.list_glosses()),
        route_get("candidates", messages.CandidatesQuery, lambda query: host.views.by_gloss.find_candidates(query)),
        route_get("timeline", messages.TimelineQuery, lambda query: host.views.in_order.build_timeline(query)),
        route_get("segments", messages.SegmentsQuery, lambda query: host.views.in_order.list_segments(query)),
        route_get("classify", messages.Clip, lambda clip: host.views.in_order.classify_clip(clip)),
        route_get("complete", messages.CompletionQuery, lambda query: host.views.in_order.complete_gloss(query)),
        route_get("label-check", EmptyMessage, lambda _: host.views.doubtful.check_labels()),
        route_get("frames", messages.FramesQuery, lambda query: _wrap_jpeg(host.session.corpus.render_sheet(query))),
        route_post("commit", Commit, lambda commit: host.session.record_commit(commit)),
        route_post("undo", EmptyMessage, lambda _: host.session.undo_commit()),
        route_post("restore", messages.RestoreRequest, lambda request: host.session.resolve_lost(request)),
        route_post("finish", EmptyMessage, lambda _: host.finish_review()),
        Route(f"/{token}/", _create_file_endpoint(_STATIC_DIRECTORY / "index.html")),
    ]
    # Each file has its own route, so no part of a URL ever becomes a path.
    static_paths = [path for path in _STATIC_DIRECTORY.iterdir() if path.suffix in _MEDIA_TYPE_BY_SUFFIX]
    routes += [Route(f"/{token}/{path.name}", _create_file_endpoint(path)) for path in static_paths]
    return Starlette(routes=routes, exception_handlers={HTTPException: _handle_routing_error})


def _create_endpoint[M](message_type: type[M], handler: Callable[[M], object]) -> _Endpoint:
    """Return an endpoint that decodes a `message_type`, and calls `handler` in a worker thread."""

    async def handle_request(request: Request) -> Response:
        try:
            result = await run_in_threadpool(handler, await _decode_message(request, message_type))
        except RequestError as error:
            return _encode_error(error.status, str(error))
        except JournalFullError as error:
            return _encode_error(HTTPStatus.INSUFFICIENT_STORAGE, str(error))
        except JournalError as error:
            return _encode_error(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        except SignSpotError as error:
            return _encode_error(HTTPStatus.BAD_REQUEST, str(error))
        except Exception as error:
            _logger.exception("A request of the review page failed.")
            return _encode_error(HTTPStatus.INTERNAL_SERVER_ERROR, f"SignSpot failed unexpectedly: {error!r}.")
        return result if isinstance(result, Response) else _encode_json(result)

    return handle_request


def _create_file_endpoint(path: Path) -> Callable[[Request], Response]:
    return lambda _: Response(path.read_bytes(), media_type=_MEDIA_TYPE_BY_SUFFIX[path.suffix])


async def _decode_message[M](request: Request, message_type: type[M]) -> M:
    try:
        if request.method == "POST":
            return msgspec.json.decode(await _read_body(request), type=message_type)
        return msgspec.convert(dict(request.query_params), message_type, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
        raise RequestError(HTTPStatus.BAD_REQUEST, f"The request is malformed: {error}.") from error


async def _read_body(request: Request) -> bytearray:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise RequestError(HTTPStatus.CONTENT_TOO_LARGE, f"The request has more than {MAX_BODY_BYTES} bytes.")
    return body


def _handle_routing_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return _encode_error(HTTPStatus(error.status_code), f"{error.detail}.")


def _wrap_jpeg(jpeg: bytes) -> Response:
    # The page has its own cache. The browser's would leave pictures of signers on the disk.
    return Response(jpeg, media_type="image/jpeg")


def _encode_error(status: HTTPStatus, sentence: str) -> Response:
    return _encode_json(messages.ErrorMessage(messages.replace_surrogates(sentence)), status)


def _encode_json(message: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(message), status, media_type="application/json")
