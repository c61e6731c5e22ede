"""Secrets, codes, seats, origins and limits, on a server that the test has set up."""

import json
import stat
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.invitations import MOST_DEVICES, invitation_to
from hairpin.web.addresses import checked
from hairpin.web.door import CODE_MINUTES, CODE_TRIES
from hairpin.web.server import LONGEST_MESSAGE, MESSAGES_A_SECOND, Farewell
from hairpin.web.sharing import Sharing
from tests.support import setup_of

NOT_YOURS = "That is not for you to do now."


def get(evening, path, **headers):
    with closing(HTTPConnection(evening.sharing.place)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


@pytest.mark.parametrize("hello", [{}, {"token": "x" * 22}, {"code": "123456"}, {"secret": "ž"}])
def test_a_stranger_is_told_nothing(evening, hello):
    stranger = evening.begin().call(**{"secret": ""} | hello)
    assert (stranger.farewell, stranger.parts) == (Farewell.NOT_INVITED, {})


def test_a_code_lets_a_device_in_until_it_is_old(evening):
    door = evening.begin().sharing.door
    door.new_code()
    code = door.code
    assert "you" in evening.call(secret="", code=f"{code[:3]} {code[3:]}").parts
    evening.clock.time += 60 * CODE_MINUTES
    assert evening.call(secret="", code=code).farewell == Farewell.NOT_INVITED


def test_a_code_dies_of_too_many_wrong_tries_and_the_link_does_not(evening):
    door = evening.begin().sharing.door
    door.new_code()
    for code in ["wrong"] * CODE_TRIES + [door.code]:
        assert evening.call(secret="", code=code).farewell == Farewell.NOT_INVITED
    assert "you" in evening.call().parts


def test_a_device_acts_only_for_its_seats(evening):
    asked, other = evening.begin(setup_of(board="table")).seat_all()
    watcher, theirs = evening.call(), next(iter(asked.counters().values()))
    watcher.until(lambda: "next" in watcher.parts)
    steps = len(evening.game.history.steps)
    assert theirs["id"] not in other.counters()
    for caller in (other, watcher):
        assert caller.ask is None
        assert caller.refusal("Choose", offer=0) == NOT_YOURS
        assert caller.refusal("Finish", places=[1, 2]) == NOT_YOURS
        for was in (None, theirs["value"]):
            assert caller.refusal("Change", control=theirs["id"], value=1, was=was) == NOT_YOURS
    assert len(evening.game.history.steps) == steps


@pytest.mark.parametrize("seats", [[1], [2], [-1]])
def test_only_a_persons_seat_can_be_taken(evening, seats):
    caller = evening.begin(setup_of(drivers="person steady")).call()
    assert caller.refusal("Sit", seats=seats)
    assert caller.parts["you"]["seats"] == []


def test_no_device_learns_the_seed_or_anothers_token(evening):
    asked, other = evening.begin(setup_of("vendeta", seed=918273645)).seat_all()
    asked.choose()
    heard = "".join(asked.heard)
    assert "918273645" not in heard
    assert other.parts["you"]["token"] not in heard


def test_a_removed_device_cannot_come_back_and_the_others_stay(evening):
    removed, other = evening.begin().seat_all()
    link, token = evening.sharing.link, removed.parts["you"]["token"]
    evening.sharing.remove(evening.sharing.devices[0])
    assert removed.until(lambda: removed.farewell).farewell == Farewell.REMOVED
    assert evening.call(link, token=token).farewell == Farewell.NOT_INVITED
    assert len(other.until(lambda: len(other.parts["room"]["by"]) < 2).parts["room"]["by"]) == 1
    assert [guest.token for guest in invitation_to(["tonight"])[0].guests] != [token]


def test_stopping_closes_the_port_and_is_for_good(evening, home):
    caller = evening.begin().call()
    assert stat.S_IMODE((home / "sharing").stat().st_mode) in (
        0o700,
        0o777,
    )  # The last, on Windows.
    evening.sharing.stop()
    assert caller.until(lambda: caller.farewell).farewell == Farewell.STOPPED
    assert invitation_to(["tonight"]) is None
    with pytest.raises(ConnectionRefusedError):
        get(evening, "/")


@pytest.mark.parametrize("origin", [None, "null", "http://example.invalid", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(evening, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect(
            f"ws://{evening.begin().sharing.place}/line", origin=origin, proxy=None, legacy=True
        )


def test_only_the_pages_own_files_are_served_and_only_by_its_own_name(evening):
    evening.begin()
    for path in ("/", "/main.js", "/theme.css", "/inter.ttf", "/logo.svg?x"):
        assert get(evening, path)[0] == 200
    for path in ("/../server.py", "/%2e%2e/server.py", "/page/main.js", "/types.d.ts", "//"):
        assert get(evening, path) == (404, b"")
    assert get(evening, "/", Host="example.invalid") == (403, b"")
    words = json.loads(get(evening, "/words.json", **{"Accept-Language": "de,pl;q=0.8"})[1])
    assert (words["language"], words["texts"]["Undo"]) == ("pl", "Cofnij")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 2000,
        '{"EndEarly": {}}',
        '{"Prefer": {}}',
        '{"Hello": {}}',
        '{"Choose": {"offer": "x"}}',
        '{"Enter": {"value": NaN}}',
        '{"ReadRule": {"rule": "\\ud800"}}',
        " " * (LONGEST_MESSAGE + 1),
    ],
    ids=lambda text: text[:20],
)
def test_a_message_that_no_page_sends_ends_that_line_alone(evening, text):
    asked, other = evening.begin().seat_all()
    other.socket.send(text)
    assert other.until(lambda: other.farewell).farewell in (1008, 1009)
    asked.choose()


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Choose", {"offer": -1}),
        ("Choose", {"offer": 10**30}),
        ("Enter", {"value": []}),
        ("Enter", {"value": ["x", 10**30]}),
        ("Change", {"control": "", "value": [], "was": 0}),
    ],
)
def test_an_answer_that_makes_no_sense_is_refused(evening, name, fields):
    asked, _other = evening.begin().seat_all()
    asked.send("ReadLog", skip=10**30)
    asked.send("Peek", offer=10**30)
    asked.send("ReadRule", rule="../no")
    assert asked.refusal(name, **fields)
    asked.choose()


def test_a_flood_ends_its_line(evening):
    caller = evening.begin().call()
    with suppress(ConnectionClosed):
        for _ in range(100 * MESSAGES_A_SECOND):
            caller.send("Peek", offer=0)
    assert caller.until(lambda: caller.farewell).farewell in (1006, 1008)


def test_past_the_limit_a_device_is_turned_away_until_a_watcher_has_left(evening):
    evening.begin(setup_of(board="table"))
    first, *_rest, last = [evening.call() for _ in range(MOST_DEVICES + 1)]
    assert last.farewell == Farewell.FULL
    first.socket.close()
    last.until(lambda: not evening.sharing.devices[0].lines)
    assert "you" in evening.call().parts


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "example.invalid", "224.0.0.1"])
def test_it_listens_on_one_address_or_not_at_all(address):
    with pytest.raises(HairpinError, match="is not one address of this computer"):
        checked(address)


def test_a_port_that_is_taken_is_named(evening):
    place = evening.begin().sharing.place
    with pytest.raises(HairpinError, match=f"cannot listen at {place}: "):
        Sharing.anew("127.0.0.1", int(place.partition(":")[2]), evening.clock)
