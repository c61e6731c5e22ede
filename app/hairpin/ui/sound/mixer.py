"""The process that plays the sounds. In the window's own, painting would make them stutter."""

import os
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Lock

import numpy as np

from hairpin.ui.sound.recipes import RATE, RECIPES, Wave, make

_IDLE_SECONDS = 30
"""After so much silence, the device is stopped until the next sound."""
_BUFFER_MILLISECONDS = 25


class Mixer:
    def __init__(self) -> None:
        self.silent_frames = 0
        self._waves = {name: make(name) for name in RECIPES}
        self._playing: list[tuple[str, Wave]] = []
        self._lock = Lock()

    def add(self, name: str, volume: float) -> None:
        """An engine that is sounding is not begun again. At no volume, all sounds stop."""
        with self._lock:
            self.silent_frames = 0
            if not volume:
                self._playing.clear()
            elif name != "engine" or all(name != each for each, _rest in self._playing):
                self._playing.append((name, self._waves[name] * volume))

    def take(self, frames: int) -> bytes:
        whole = np.zeros(frames)
        with self._lock:
            for _name, rest in self._playing:
                whole[: len(rest)] += rest[:frames]
            self.silent_frames += 0 if self._playing else frames
            self._playing = [(n, rest[frames:]) for n, rest in self._playing if len(rest) > frames]
        return bytes((np.tanh(whole) * 32767).astype(np.int16).tobytes())

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


def serve(pipe: Connection) -> None:
    """Play each name and volume that comes, until the pipe closes. With no device, just end."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA fills the terminal if it finds none.
    import miniaudio

    real = [each for each in miniaudio.Backend if each is not miniaudio.Backend.NULL]
    with (
        suppress(miniaudio.MiniaudioError, EOFError, OSError, KeyboardInterrupt),
        miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MILLISECONDS,
            backends=real,
            app_name="Hairpin",
        ) as device,
    ):
        mixer = Mixer()
        while True:
            if pipe.poll(0.05 if device.running else None):
                mixer.add(*pipe.recv())
                if not device.running:
                    next(stream := mixer.stream())
                    device.start(stream)
            elif mixer.silent_frames > _IDLE_SECONDS * RATE:
                device.stop()
