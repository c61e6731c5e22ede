"""Serves the page and its sockets on one port, from a thread of its own. It knows no game."""

import asyncio
import logging
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from http import HTTPStatus
from threading import Thread
from time import monotonic
from weakref import WeakSet

from websockets import CloseCode, ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import cause_of
from hairpin.host.messages.commands import Command
from hairpin.web import requests
from hairpin.web.addresses import is_this_computer_alone
from hairpin.web.files import page_file
from hairpin.web.parts import Parts, Sent
from hairpin.words import _

MOST_LINES = 128
LONGEST_MESSAGE = 4096
MESSAGES_A_SECOND = 30
"""On average. Twice as many may come at once."""
_HELLO_WITHIN = 5
_BEAT = 5
"""In seconds. A page that hears nothing for twice as long knows that its line is dead."""
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{place}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_QUIET = logging.Logger("hairpin.web", logging.CRITICAL)
"""Phones drop their lines all evening, which is not news."""


class Farewell(IntEnum):
    """Why a line is closed for good."""

    NOT_INVITED = 4001
    FULL = 4002
    REMOVED = 4003
    STOPPED = 4004


class Line:
    """One open page."""

    def __init__(self) -> None:
        self.wanted: Mapping[str, Parts] | Farewell = {}
        self.news = asyncio.Event()


class Server:
    """`hear` is called, on the server's thread, with each request; and with None as a line ends."""

    def __init__(
        self, address: str, port: int, hear: Callable[[Line, Command | None], object]
    ) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        host = f"[{address}]" if ":" in address else address
        try:
            self._socket = socket.create_server((address, port), family=family)
        except OSError as error:
            sentence = _("Hairpin cannot listen at {place}: {cause}")
            cause = cause_of(error).partition(" (while")[0]
            raise HairpinError(sentence.format(place=f"{host}:{port}", cause=cause)) from error
        self.port: int = self._socket.getsockname()[1]
        suffix = "" if self.port == 80 else f":{self.port}"
        self.place = host + suffix
        self._places = {self.place, *[f"localhost{suffix}"] * is_this_computer_alone(address)}
        self._hear, self._lines = hear, 0
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def show(self, wanted: Mapping[Line, Mapping[str, Parts] | Farewell]) -> None:
        """It returns at once, however slow the pages are."""

        def wake() -> None:
            for line, parts in wanted.items():
                line.wanted = parts
                line.news.set()

        self._loop.call_soon_threadsafe(wake)

    def close(self) -> None:
        """The port is free when it returns."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        connections: WeakSet[ServerConnection] = WeakSet()

        class Connection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)

        server = await serve(
            self._talk,
            sock=self._socket,
            process_request=self._respond,
            create_connection=Connection,
            compression=None,
            max_size=LONGEST_MESSAGE,
            ping_interval=2 * _BEAT,
            close_timeout=1,
            server_header=None,
            logger=_QUIET,
        )
        await self._closing.wait()
        await asyncio.sleep(0.01)  # For farewells.
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 0.2)
        for connection in connections:  # A browser opens some that it never uses.
            connection.transport.abort()
        await server.wait_closed()

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """None opens a socket. The name that it was reached by, and its origin, must be ours."""
        place, origin, languages = (
            ",".join(request.headers.get_all(name))
            for name in ("Host", "Origin", "Accept-Language")
        )
        path = request.path.partition("?")[0]
        if place not in self._places or (path == "/line" and origin != f"http://{place}"):
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if path == "/line":
            is_full = self._lines >= MOST_LINES
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "") if is_full else None
        if (found := page_file(path, languages)) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        data, kind = found
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(data)),
            "Cache-Control": "max-age=604800" if kind.startswith("font") else "no-store",
            "Content-Security-Policy": _POLICY.format(place=place),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Connection": "close",
        }
        return Response(200, "OK", Headers(headers), data)

    async def _talk(self, connection: ServerConnection) -> None:
        line = Line()
        self._lines += 1
        writing = asyncio.create_task(_write(connection, line))
        try:
            await self._read(connection, line)
        except (HairpinError, TimeoutError):
            await connection.close(CloseCode.POLICY_VIOLATION)
        except ConnectionClosed:
            pass
        finally:
            self._lines -= 1
            writing.cancel()
            self._hear(line, None)

    async def _read(self, connection: ServerConnection, line: Line) -> None:
        text = await asyncio.wait_for(connection.recv(decode=True), _HELLO_WITHIN)
        booked, is_first = 0.0, True
        while True:
            request = requests.decode(text)
            booked = max(booked, monotonic()) + 1 / MESSAGES_A_SECOND
            if isinstance(request, requests.Hello) != is_first or booked > monotonic() + 2:
                return await connection.close(CloseCode.POLICY_VIOLATION)
            self._hear(line, request)
            text, is_first = await connection.recv(decode=True), False


async def _write(connection: ServerConnection, line: Line) -> None:
    sent = Sent()
    with suppress(ConnectionClosed):
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_BEAT):
                    await line.news.wait()
            line.news.clear()
            if isinstance(line.wanted, Farewell):
                return await connection.close(line.wanted)
            await connection.send(sent.news(line.wanted))
