"""An invitation in force: who has come, where they sit, and the game that they are shown."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.invitations import MOST_DEVICES, Envelope, Guest, Invitation, new_secret
from hairpin.engine.languages import first_known
from hairpin.engine.play.setup import Driver, Seat
from hairpin.host.clock import Clock
from hairpin.host.host import Host
from hairpin.host.messages.commands import Command
from hairpin.web.addresses import checked
from hairpin.web.device import Device
from hairpin.web.door import Door, matches
from hairpin.web.parts import Parts
from hairpin.web.requests import Hello, Sit
from hairpin.web.server import Farewell, Line, Server
from hairpin.web.showing import Commons
from hairpin.words import _, speaking

USUAL_PORT = 7223
LAPSES_AFTER = 120
"""In seconds. With no window to free it, the seat of a device that is away may then be taken."""
_MOST_GAMES = 100


class Sharing:
    """It lives on the clock's thread, and outlasts games. It raises if it cannot listen.

    `on_change` is told when devices come, go or move; `on_failure`, if that could not be stored.
    """

    def __init__(self, invitation: Invitation, envelope: Envelope, clock: Clock) -> None:
        self.address = checked(invitation.address)
        self.is_resumed = bool(invitation.games)
        self.door = Door(invitation.secret, clock)
        self.devices = [Device(each, self._post_soon, clock.now()) for each in invitation.guests]
        self.on_change: Callable[[], object] = lambda: None
        self.on_failure: Callable[[str], object] = lambda _cause: None
        self._clock, self._envelope, self._stored = clock, envelope, invitation
        self._games, self._names = invitation.games, invitation.players
        self._title, self._expected = "", tuple[Seat, ...]()
        self._host: Host | None = None
        self._commons: dict[str, Commons] = {}
        self._room = Parts({})
        self._to_post: set[Device] = set()
        self._is_closed = False
        self._server = Server(
            self.address,
            invitation.port,
            lambda line, request: clock.call_later(0, partial(self._hear, line, request)),
        )

    @classmethod
    def anew(cls, address: str, port: int | None, clock: Clock) -> "Sharing":
        """With no `port`: the usual one or, if that is taken, any."""
        if port is None:
            with suppress(HairpinError):
                return cls.anew(address, USUAL_PORT, clock)
        return cls(Invitation(address=address, port=port or 0), Envelope.new(), clock)

    @property
    def place(self) -> str:
        """The address to type."""
        return self._server.place

    @property
    def link(self) -> str:
        return f"http://{self.place}/#{self.door.secret}"

    @property
    def seats(self) -> Sequence[Seat]:
        """A lesson has none to give, and leaves those of the last game as they are."""
        host = self._host
        return host.game.setup.seats if host and not host.source.is_recorded else self._expected

    def expect(self, title: str, seats: Sequence[Seat]) -> None:
        """Show no game, but let devices pick from the seats of the next."""
        self._host, self._title, self._expected = None, title, tuple(seats)
        self._follow_the_names()
        self._announce()

    def pause(self) -> None:
        self.expect(self._title, self.seats)

    def share(self, host: Host, names: Sequence[str]) -> None:
        """`names` are those that the game will be continued by."""
        setup = host.game.setup
        self.expect(setup.ruleset.title, self.seats if host.source.is_recorded else setup.seats)
        self._host, self._commons = host, {}
        for device in self.devices:
            self._seat(device, device.seats)
        self.remember(names)

    def remember(self, names: Sequence[str]) -> None:
        self._games = (*(game for game in self._games if game not in names), *names)[-_MOST_GAMES:]
        self._announce()

    def free(self, device: Device, seat: int) -> None:
        self._seat(device, [each for each in device.seats if each != seat])
        self._announce()

    def remove(self, device: Device) -> None:
        """It knows the link, so that changes. The others stay."""
        self._send_away(device, Farewell.REMOVED)
        self.door.change_the_lock()
        self._announce()

    def stop(self) -> None:
        """For good."""
        for device in self.devices[:]:
            self._send_away(device, Farewell.STOPPED)
        self._envelope.throw_away()
        self.close()

    def close(self) -> None:
        """Until one of its games is continued. The pages wait for that."""
        if not self._is_closed:
            self._is_closed = True
            for device in self.devices:
                device.leave()
            self._server.close()

    # What the devices say

    def _hear(self, line: Line, request: Command | None) -> None:
        device = next((each for each in self.devices if line in each.lines), None)
        if self._is_closed:
            return
        if isinstance(request, Hello):
            self._greet(line, request)
        elif device and isinstance(request, Sit):
            self._sit(device, request.seats)
        elif device and request:
            device.ask(request)
            self._post()
        elif device:
            device.lines.discard(line)
            device.last_seen = self._clock.now()
            if not device.lines:
                device.leave()
                self._announce()

    def _greet(self, line: Line, hello: Hello) -> None:
        known = next((each for each in self.devices if matches(hello.token, each.token)), None)
        if not (known or self.door.admits(hello)):
            self._server.show({line: Farewell.NOT_INVITED})
            if hello.code:
                self.on_change()
        elif device := known or self._newcomer(hello.kind):
            device.lines.add(line)
            device.language = first_known([hello.language]) or "en"
            self._seat(device, device.seats)
            self._announce()
        else:
            self._server.show({line: Farewell.FULL})

    def _newcomer(self, kind: str) -> Device | None:
        if len(self.devices) >= MOST_DEVICES:
            if not (idle := [each for each in self.devices if not (each.lines or each.seats)]):
                return None
            self.devices.remove(min(idle, key=lambda each: each.last_seen))
        taken = {each.name for each in self.devices}
        name = next(name for number in count(1) if (name := f"{kind} {number}") not in taken)
        guest = Guest(token=new_secret(), name=name)
        self.devices.append(Device(guest, self._post_soon, self._clock.now()))
        return self.devices[-1]

    def _sit(self, device: Device, seats: Sequence[int]) -> None:
        wanted = set(seats) - set(device.seats)
        people = {index for index, seat in enumerate(self.seats) if seat.driver is Driver.PERSON}
        holders = [each for each in self.devices if wanted & set(each.seats)]
        if not (wanted <= people and all(map(self._has_lapsed, holders))):
            with speaking(device.language):
                device.tell(_("That seat is taken."))
            return
        for holder in holders:
            self._seat(holder, set(holder.seats) - wanted)
        self._seat(device, seats)
        self._announce()

    def _has_lapsed(self, device: Device) -> bool:
        is_unattended = self._host is not None and self._host.source.is_unattended
        is_long_gone = not device.lines and self._clock.now() > device.last_seen + LAPSES_AFTER
        return is_unattended and is_long_gone

    def _seat(self, device: Device, seats: Iterable[int]) -> None:
        device.seats = tuple(sorted(set(seats)))
        if self._host and device.lines:
            if device.language not in self._commons:
                self._commons[device.language] = Commons(self._host.game.setup.ruleset)
            device.join(self._host, self._commons[device.language])
        else:
            device.leave()

    def _send_away(self, device: Device, why: Farewell) -> None:
        self._server.show(dict.fromkeys(device.lines, why))
        self.devices.remove(device)
        device.lines.clear()
        device.leave()

    def _follow_the_names(self) -> None:
        names = tuple(seat.name for seat in self.seats)
        moves = _moves(self._names, names)
        for device in self.devices:
            self._seat(device, (moves[seat] for seat in device.seats if seat in moves))
        self._names = names

    # What they are told

    def _announce(self) -> None:
        holders = {
            seat: {"name": device.name, "is_away": not device.lines}
            for device in self.devices
            for seat in device.seats
        }
        self._room = Parts({"room": {"title": self._title, "seats": self.seats, "by": holders}})
        for device in self.devices:
            self._post_soon(device)
        self._store()
        self.on_change()

    def _store(self) -> None:
        invitation = Invitation(
            address=self.address,
            port=self._server.port,
            secret=self.door.secret,
            games=self._games,
            players=self._names,
            guests=tuple(device.guest for device in self.devices),
        )
        if self._games and invitation != self._stored:
            self._stored = invitation
            try:
                self._envelope.write(invitation)
            except HairpinError as error:
                self.on_failure(str(error))

    def _post_soon(self, device: Device) -> None:
        if not self._to_post:
            self._clock.call_later(0, self._post)
        self._to_post.add(device)

    def _post(self) -> None:
        devices, self._to_post = self._to_post, set()
        if devices and not self._is_closed:
            self._server.show(
                {line: {"room": self._room} | each.parts for each in devices for line in each.lines}
            )


def _moves(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Where each seat now is. It goes with its player's name or, if that has changed, stays."""
    moves = {index: index for index, name in enumerate(old) if name in new[index : index + 1]}
    for index, name in enumerate(old):
        places = (at for at, each in enumerate(new) if each == name and at not in moves.values())
        if index not in moves and (place := next(places, None)) is not None:
            moves[index] = place
    renamed = set(range(min(len(old), len(new)))) - moves.keys() - set(moves.values())
    return moves | {index: index for index in renamed}
