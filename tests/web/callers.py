"""Devices that speak on the socket as the page does, with no browser."""

import json
from contextlib import suppress
from time import monotonic

from websockets import ConnectionClosed
from websockets.sync.client import connect


class Caller:
    """`pump` lets the host do what is due. `parts` is all that its page would show."""

    def __init__(self, link, pump, **hello):
        origin, _mark, secret = link.partition("/#")
        self.parts, self.heard, self.farewell, self._pump = {}, [], None, pump
        url = f"{origin.replace('http', 'ws')}/line"
        self.socket = connect(
            url, origin=origin, proxy=None, close_timeout=0.2, max_queue=None, legacy=True
        )
        self.send("Hello", **{"secret": secret} | hello)
        self.until(lambda: self.farewell or "you" in self.parts)

    def send(self, name, **fields):
        question = self.parts.get("frame", {}).get("question", 0)
        self.socket.send(json.dumps({name: {"question": question} | fields}))

    def until(self, holds):
        deadline = monotonic() + 20
        while not holds():
            assert monotonic() < deadline, self.parts.get("notice")
            self._pump()
            self._listen()
        return self

    def _listen(self):
        with suppress(TimeoutError):
            try:
                self.heard.append(self.socket.recv(timeout=0.002))
            except ConnectionClosed as closed:
                self.farewell = closed.rcvd.code if closed.rcvd else 1006
            else:
                news = self.parts | json.loads(self.heard[-1])
                self.parts = {name: part for name, part in news.items() if part is not None}

    @property
    def ask(self):
        return self.parts.get("next", {}).get("Ask")

    def sit(self, *seats):
        self.send("Sit", seats=seats)
        self.until(lambda: self.parts["you"]["seats"] == list(seats))
        return self.until(lambda: "next" in self.parts)

    def refusal(self, name, **fields):
        before = self.parts["notice"]["number"]
        self.send(name, **fields)
        return self.until(lambda: self.parts["notice"]["number"] > before).parts["notice"]["text"]

    def choose(self):
        """Take the marked offer, and wait for what follows."""
        offers, asked = self.until(lambda: self.ask).ask["offers"], self.parts["next"]["question"]
        self.send("Choose", offer=next(each["id"] for each in offers if each["marked"]))
        self.until(lambda: self.parts.get("next", {}).get("question", 0) > asked)

    def counters(self):
        self.send("ReadCounters")
        return {each["id"]: each for each in self.until(self._has_counters).parts["counters"]}

    def _has_counters(self):
        return "counters" in self.parts
