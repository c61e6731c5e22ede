"""Several devices on one game: changes at once, undo, sleep, restarts and slow lines."""

import json
from collections import namedtuple

import pytest

from hairpin.engine.files.invitations import invitation_to
from hairpin.engine.files.saves import Snapshot
from hairpin.engine.play.game import Game
from hairpin.host.host import Host
from hairpin.host.sources.source import Source
from hairpin.web import addresses
from hairpin.web.parts import Parts, Sent
from hairpin.web.sharing import LAPSES_AFTER, Sharing
from tests.support import setup_of

AT_THE_TABLE = {"board": "table", "names": ("Ann", "Bob")}


def a_counter(caller):
    return next(each for each in caller.counters().values() if each["high"] > each["value"] + 1)


def change(counter, by):
    return {"control": counter["id"], "value": counter["value"] + by, "was": counter["value"]}


def settle(evening, callers):
    for caller in callers:
        now = evening.host.director.question_id
        caller.until(lambda: caller.parts.get("next", {}).get("question") == now)  # noqa: B023


def test_changes_made_at_once_all_count(evening):
    callers = evening.begin(setup_of(**AT_THE_TABLE)).seat_all()
    counters, steps = [a_counter(each) for each in callers], len(evening.game.history.steps)
    for caller, counter in zip(callers, counters, strict=True):
        caller.send("Change", **change(counter, 1))
    callers[0].until(lambda: len(evening.game.history.steps) == steps + 2)
    settle(evening, callers)
    for caller, counter in zip(callers, counters, strict=True):
        assert caller.counters()[counter["id"]]["value"] == counter["value"] + 1


def test_a_change_that_would_erase_another_is_refused_with_the_reason(evening):
    ann, _bob = evening.begin(setup_of(**AT_THE_TABLE)).seat_all()
    counter = a_counter(ann)
    ann.send("Change", **change(counter, 1))
    reason = ann.refusal("Change", **change(counter, 2))
    assert (
        reason == f"“{counter['title']}” has just been changed, and is now {counter['value'] + 1}."
    )


def test_one_answer_sent_twice_counts_once(evening):
    asked, _other = evening.begin().seat_all()
    question = asked.parts["frame"]["question"]
    asked.choose()
    steps = len(evening.game.history.steps)
    assert (
        asked.refusal("Choose", offer=0, question=question) == "The game has moved on since then."
    )
    assert len(evening.game.history.steps) == steps


def test_whoever_decided_can_undo_and_all_then_agree(evening):
    asked, other = evening.begin().seat_all()
    watcher, sentence = evening.call(), asked.ask["sentence"]
    asked.choose()
    settle(evening, [other])
    assert (asked.parts["allowed"]["undo"], other.parts["allowed"]["undo"]) == (True, False)
    assert other.refusal("Undo") == "That is not for you to do now."
    asked.send("Undo")
    asked.until(lambda: asked.ask and asked.ask["sentence"] == sentence)
    settle(evening, [asked, other, watcher])
    for name in ("frame", "log", "pieces", "dashboard/0", "dashboard/1"):
        assert asked.parts[name] == other.parts[name] == watcher.parts[name]


def test_a_device_that_was_away_is_back_in_its_seat_with_its_question(evening):
    asked, other = evening.begin().seat_all()
    you, seat = asked.parts["you"], str(asked.ask["seat"])
    asked.socket.close()
    other.until(lambda: other.parts["room"]["by"][seat]["is_away"])
    back = evening.call(secret="", token=you["token"])
    assert back.until(lambda: back.ask).ask == asked.ask
    assert (back.parts["you"], back.parts["notice"]["text"]) == (you, "")


def test_a_restart_keeps_the_port_the_secret_and_the_seats_apart_from_the_game(evening):
    asked, _other = evening.begin().seat_all()
    link, you = evening.sharing.link, asked.parts["you"]
    evening.sharing.close()
    assert asked.until(lambda: asked.farewell).farewell == 1001
    evening.sharing = Sharing(*invitation_to(["tonight"]), evening.clock)
    evening.sharing.share(evening.host, ["tonight"])
    assert evening.sharing.link == link
    assert evening.call(secret="", token=you["token"]).parts["you"] == you
    saved = Snapshot.of(evening.game).encode().decode()
    assert link.partition("#")[2] not in saved
    assert you["token"] not in saved
    assert invitation_to(["another game"]) is None


def test_in_the_next_game_a_device_keeps_its_player(evening):
    evening.begin().clock.run()
    bob = evening.call().sit(1)
    rematch = Game(setup_of("vendeta", "person " * 3, names=("Bob", "Cyd", "Ann")))
    evening.sharing.share(Host(Source(rematch), evening.clock), ["later"])
    bob.until(lambda: bob.parts["room"]["title"] == "Vendeta")
    assert bob.parts["you"]["seats"] == [0]


@pytest.mark.parametrize("unattended", [False, True])
def test_only_with_no_window_to_free_it_does_a_seat_lapse(evening, unattended):
    evening.begin().host.source.is_unattended = unattended
    gone, new = evening.call().sit(0), evening.call()
    assert new.refusal("Sit", seats=[0]) == "That seat is taken."
    gone.socket.close()
    new.until(lambda: new.parts["room"]["by"]["0"]["is_away"])
    assert new.refusal("Sit", seats=[0]) == "That seat is taken."
    evening.clock.time += LAPSES_AFTER + 1
    assert bool(new.refusal("Sit", seats=[0])) != unattended
    assert new.parts["you"]["seats"] == [0] * unattended


def test_a_device_that_reads_nothing_holds_nobody_up(evening):
    evening.begin(setup_of("skid")).clock.run()
    deaf, player = evening.call(), evening.call().sit(0, 1)
    with deaf.socket.recv_flow_control:
        for _ in range(10):
            player.choose()
    settle(evening, [deaf])
    assert deaf.parts["frame"] == player.parts["frame"]


def test_a_page_is_sent_only_what_it_lacks():
    sent = Sent()
    assert json.loads(sent.news({"x": Parts({"a": 1, "b": 2})})) == {"a": 1, "b": 2}
    assert sent.news({"x": Parts({"a": 1}), "y": Parts({"c": 3})}) == '{"b":null,"c":3}'
    assert sent.news({"x": Parts({"a": 1})}) == '{"c":null}'
    assert sent.news({"x": Parts({"a": 1})}) == "{}"


def test_each_device_has_its_own_language(evening):
    evening.begin()
    callers = [evening.call(language=code) for code in ("en-GB", "pl", "cs_CZ", "xx")]
    settle(evening, callers)
    english, polish, czech, other = (each.parts["book"]["goal"] for each in callers)
    assert len({english, polish, czech}) == 3
    assert other == english


def test_the_likeliest_address_is_first(monkeypatch):
    adapter, ip = namedtuple("Adapter", "nice_name ips"), namedtuple("Ip", "ip")
    found = {
        "lo": "127.0.0.1",
        "tun0": "10.8.0.2",
        "eth1": "169.254.3.4",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "docker0": "172.17.0.1",
        "wlan0": "10.0.0.7",
        "eth0": ("fe80::1", 0, 2),
    }
    adapters = [adapter(name, [ip(address)]) for name, address in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delenv("HAIRPIN_ADDRESS")
    listed = [each.ip for each in addresses.addresses()]
    assert (listed[0], listed[-2:], len(listed)) == ("10.0.0.7", ["169.254.3.4", "127.0.0.1"], 6)


def test_a_device_can_take_back_its_own_change_to_a_counter(evening):
    asked, other = evening.begin(setup_of(**AT_THE_TABLE)).seat_all()
    counter = a_counter(other)
    other.send("Change", **change(counter, 1))
    other.until(lambda: other.parts["allowed"]["undo"])
    settle(evening, [asked])
    assert asked.refusal("Undo")
    other.send("Undo")
    other.until(lambda: not other.parts["allowed"]["undo"])
    assert other.counters()[counter["id"]] == counter


def test_the_first_thing_that_a_device_hears_is_the_whole_game(evening):
    evening.begin().clock.run()
    assert {"you", "frame", "next"} <= json.loads(evening.call().heard[0]).keys()
