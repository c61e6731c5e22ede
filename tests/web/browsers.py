"""Phones in Debian's chromium, and `hairpin host` for them to join. All is on 127.0.0.1."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "television": {"viewport": {"width": 1920, "height": 1080}},
}
OFFERS = "#question[aria-busy=false] :is(.offer, .primary):not([aria-disabled])"
_PICK = """([offers, isUsual, share]) => {
    const all = [...document.querySelectorAll(offers)];
    const marked = isUsual && all.find((each) => each.matches(".marked"));
    const one = marked || all[Math.floor(share * all.length)];
    one?.scrollIntoView({ block: "nearest" });
    const box = one?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def needed(program, package):
    """Its path. Without it the test is skipped, except in CI."""
    if not (path := shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"sudo apt-get install {package}")
    return path


@contextmanager
def chromium():
    path = needed("chromium", "chromium")
    with sync_playwright() as playwright:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=path, args=offline)
        yield browser, playwright.devices
        browser.close()


class Hosting:
    """`hairpin host`, in a process of its own."""

    def __init__(self, *arguments):
        self.start(*arguments, "--port", "0")

    def start(self, *arguments):
        command = [Path(sys.executable).with_name("hairpin"), "host", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.said = [self.process.stdout.readline().strip()]
        while self.said[-1] and "Ctrl+C" not in self.said[-1]:
            self.said.append(self.process.stdout.readline().strip())
        assert self.said[-1], self.process.communicate()
        self.link = self.said[0]
        self.file = self.said[-1].removeprefix("The game is saved as ").rpartition(". Ctrl")[0]

    def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
            assert (self.process.communicate(timeout=20)[1], self.process.returncode) == ("", 0)


class Phone:
    """`faults` has every error that its page has had, and any request to anywhere else."""

    def __init__(self, browsers, link, model="Pixel 7", **settings):
        browser, models = browsers
        profile = dict(SCREENS.get(model) or models[model])
        profile.pop("default_browser_type", None)
        self.context = browser.new_context(**profile | {"device_scale_factor": 1} | settings)
        self.context.set_default_timeout(15_000)
        self.page, self.faults = self.context.new_page(), []
        self._touch = profile.get("has_touch")
        place = link.partition("#")[0]
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        self.page.on("request", lambda r: r.url.startswith(place) or self.faults.append(r.url))
        self.page.goto(link)

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.faults.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def tap(self, target, **how):
        target = self[target] if isinstance(target, str) else target
        (target.tap if self._touch else target.click)(**how)

    def press(self, text):
        self.tap(self["button:visible"].filter(has_text=text).first)

    def sit(self, seat):
        self.tap(self[".seat"].nth(seat))
        return self

    def part(self, name):
        return self.page.evaluate("async n => (await import('./line.js')).parts[n]", name)

    def sleep(self):
        """Its scripts stop, and its line dies with no word to it."""
        self._tools = self.context.new_cdp_session(self.page)
        self.context.set_offline(True)
        self._tools.send("Page.setWebLifecycleState", {"state": "frozen"})

    def wake(self):
        self._tools.send("Page.setWebLifecycleState", {"state": "active"})
        self.context.set_offline(False)

    def play(self, rng):
        """Make one tap, if it is asked: mostly on the marked offer, and else on any."""
        at = self.page.evaluate(_PICK, [OFFERS, rng.random() < 0.85, rng.random()])
        if at:
            (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*at)
        return bool(at)
