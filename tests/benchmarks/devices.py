"""A game in the window, shared with 40 devices in four languages, on 127.0.0.1."""

import asyncio
import json
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from websockets.asyncio.client import connect

from hairpin.bots.children import processes
from hairpin.engine.files.settings import Speed
from hairpin.engine.languages import LANGUAGES
from tests.benchmarks.window import BUSIEST, busiest, clicks_and_frames, hands, sit_down, spread

DEVICES, TAPS = 40, 100


class Device:
    """`reached` is when it was last told what the game is waiting for."""

    def __init__(self, socket, news):
        self.socket, self.next, self.reached = socket, {}, 0
        self.listening = asyncio.create_task(self._listen(news))

    async def _listen(self, news):
        async for text in self.socket:
            if waiting := json.loads(text).get("next"):
                self.next, self.reached = waiting, perf_counter()
                news.set()

    async def send(self, name, **fields):
        await self.socket.send(json.dumps({name: fields}))


def answer_to(ask):
    if ask["slider"]:
        return "Enter", {"value": ask["slider"]["value"]}
    offers = ask["offers"]
    while True:
        open_ones = [each for each in offers if not each["refusal"]]
        offer = next((each for each in open_ones if each["marked"]), open_ones[0])
        if not (offers := offer["more"]):
            return "Choose", {"offer": offer["id"]}


async def crowd(link, seats, languages):
    """They take the seats and tap, and then watch until the window stops sharing."""
    (origin, _mark, secret), news, devices = link.partition("/#"), asyncio.Event(), []

    async def until_all_are_past(question):
        while any(each.next.get("question", 0) <= question for each in devices):
            news.clear()
            await news.wait()

    for number, language in zip(range(DEVICES), cycle(languages)):
        socket = await connect(f"{origin.replace('http', 'ws')}/line", origin=origin, proxy=None)
        devices.append(device := Device(socket, news))
        await device.send("Hello", secret=secret, language=language)
        await device.send("Sit", seats=[number] * (number < seats))
    await until_all_are_past(0)
    times = []
    for _tap in range(TAPS):
        await asyncio.sleep(0.3)
        if not (asked := next((each for each in devices if "Ask" in each.next), None)):
            break
        (name, fields), question = answer_to(asked.next["Ask"]), asked.next["question"]
        began = perf_counter()
        await asked.send(name, question=question, **fields)
        await until_all_are_past(question)
        times.append(max(each.reached for each in devices) - began)
    await devices[0].socket.close()
    await asyncio.gather(*(each.listening for each in devices), return_exceptions=True)
    return times


def run_the_crowd(*arguments):
    return asyncio.run(crowd(*arguments))


def wait_until(holds):
    loop, timer = QEventLoop(), QTimer(interval=100)
    timer.timeout.connect(lambda: holds() and loop.quit())
    timer.start()
    loop.exec()


def measure(name, languages, pool):
    phones = hands().window.pages.phones
    phones.listen_at("127.0.0.1")
    sit_down(busiest(name, 30), Speed.NONE)
    devices = phones.sharing.devices
    taps = pool.submit(run_the_crowd, phones.sharing.link, BUSIEST[name][0], languages)
    wait_until(lambda: taps.done() or (devices and not devices[0].lines))
    shared, _frames = clicks_and_frames(sit_down(busiest(name, 30), Speed.NORMAL))
    phones.stop()
    alone, _frames = clicks_and_frames(sit_down(busiest(name, 30), Speed.NORMAL))
    times, p95 = taps.result(), lambda times: quantiles(times, n=20)[-1]
    print(
        f"{name}, {DEVICES} devices in {len(languages)} languages: {len(times)} taps reach all in "
        f"{1000 * median(times):.0f} / {1000 * p95(times):.0f} ms; {spread('click', shared)}, "
        f"{p95(shared) / p95(alone):.2f} times the {spread('click alone', alone)}"
    )


def devices():
    with processes(1) as pool:
        for name in BUSIEST:
            for languages in (["en"], list(LANGUAGES)):
                measure(name, languages, pool)
