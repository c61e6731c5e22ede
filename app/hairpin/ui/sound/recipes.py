"""Makes every sound from tones and noise. Each is mono, and the same on every run."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave: TypeAlias = NDArray[np.float64]


def _clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _glide(seconds: float, *values: float) -> Wave:
    """Through the values, at even times."""
    return np.interp(_clock(seconds), np.linspace(0, seconds, len(values)), values)


def _decay(seconds: float, half_life: float) -> Wave:
    return 0.5 ** (_clock(seconds) / half_life)


def _tone(pitch: Wave, overtones: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    parts = [level * np.sin(phase * number) for number, level in enumerate(overtones, 1)]
    return np.asarray(np.sum(parts, axis=0))


def _noise(seconds: float, low: float, high: float) -> Wave:
    """Mostly between two pitches, in hertz."""
    white = np.random.default_rng(round(low + high)).standard_normal(round(seconds * RATE))
    pitches = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    passed = 1 / (1 + (pitches / high) ** 4) / (1 + (low / pitches) ** 4)
    noise = np.fft.irfft(np.fft.rfft(white) * passed, len(white))
    return np.asarray(noise / np.abs(noise).max())


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave from its own time, in seconds."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def _struck(pitch: float, seconds: float, partials: Sequence[float] = (1,)) -> Wave:
    """Something that rings, such as a bell. Its higher partials die sooner."""
    rings = [
        _tone(_glide(seconds, pitch * partial)) * _decay(seconds, seconds / 6 / partial) / partial
        for partial in partials
    ]
    return np.asarray(np.sum(rings, axis=0))


def _dice() -> Wave:
    def knock(index: int) -> Wave:
        click = _noise(0.05, 1200 + 170 * index, 4500) * _decay(0.05, 0.004)
        return (click + 0.6 * _struck(760 + 130 * (index % 3), 0.05)) * 0.85**index

    times = (0, 0.03, 0.16, 0.2, 0.3, 0.37, 0.43, 0.47, 0.5)
    return _mix(*((time, knock(index)) for index, time in enumerate(times)))


def _engine(seconds: float, *pitches: float) -> Wave:
    pitch = _glide(seconds, *pitches)
    firing = _tone(pitch, [1 / number**0.8 for number in range(1, 12)])
    rough = (1 + 0.35 * _tone(pitch / 2)) * firing + 0.5 * _noise(seconds, 150, 1400)
    return np.asarray(np.tanh(rough) * _glide(seconds, 0, 1, 1, 0.9, 0.6, 0))


def _slide() -> Wave:
    wobble = _glide(0.75, 1250, 1120, 1040, 880) + 90 * _noise(0.75, 8, 45)
    squeal = _tone(wobble, (1, 0.5, 0.15)) + 0.9 * _noise(0.75, 700, 3000)
    return squeal * _glide(0.75, 0, 1, 0.9, 0.8, 0.4, 0)


def _thud(seconds: float, pitch: float) -> Wave:
    return _tone(_glide(seconds, pitch, pitch / 2, pitch / 3)) * _decay(seconds, seconds / 7)


def _crash() -> Wave:
    crunch = _noise(0.7, 150, 3200) * _decay(0.7, 0.07)
    metal = [
        (0.02 + 0.09 * n, 0.22 * _struck(430 + 310 * n, 0.35, (1, 2.4, 3.9))) for n in range(3)
    ]
    return _mix((0, 1.6 * crunch), (0, _thud(0.5, 130)), *metal)


def _shot() -> Wave:
    crack = _noise(0.16, 300, 5000) * _decay(0.16, 0.016) + 0.6 * _thud(0.16, 210)
    return _mix(*((0.075 * index, crack) for index in range(3)))


def _explosion() -> Wave:
    roar = _noise(1.5, 35, 420) * _decay(1.5, 0.22)
    return _mix((0, 2 * roar), (0, _noise(0.4, 300, 3000) * _decay(0.4, 0.04)), (0, _thud(1, 95)))


def _chopper() -> Wave:
    blades = (0.55 + 0.45 * _tone(_glide(1.4, 13, 15, 14))) ** 4
    return _noise(1.4, 70, 700) * blades * _glide(1.4, 0, 0.7, 1, 0.7, 0)


def _wrench() -> Wave:
    whirr = _tone(_glide(0.2, 900, 1900, 2050), (1, 0.4)) * 0.4 + _noise(0.2, 1500, 6000)
    burst = whirr * (0.6 + 0.4 * _tone(_glide(0.2, 55))) * _glide(0.2, 0, 1, 1, 1, 0)
    return _mix((0, burst), (0.27, burst), (0.54, burst))


def _fanfare() -> Wave:
    def horn(pitch: float, seconds: float) -> Wave:
        brass = _tone(_glide(seconds, pitch), (1, 0.7, 0.45, 0.25, 0.1))
        return brass * np.minimum(_clock(seconds) / 0.02, 1) * _glide(seconds, 1, 0.8, 0.7, 0)

    run = [(0.13 * index, horn(pitch, 0.16)) for index, pitch in enumerate((392, 523.3, 659.3))]
    chord = [(0.42, 0.6 * horn(pitch, 1.1)) for pitch in (523.3, 659.3, 784)]
    crowd = _noise(1.9, 500, 2600) * _glide(1.9, 0, 1, 0.9, 0.5, 0)
    return _mix(*run, *chord, (0.2, crowd))


_BELL = (1, 2, 2.76, 5.4)
RECIPES: dict[str, tuple[float, Callable[[], Wave]]] = {
    "dice": (0.5, _dice),
    "your-turn": (0.25, lambda: _mix((0, _struck(659.3, 0.4)), (0.11, _struck(880, 0.55)))),
    "engine": (0.18, lambda: _engine(0.6, 62, 98, 112, 84)),
    "dash": (0.28, lambda: _engine(1.1, 90, 190, 135, 235, 250, 170)),
    "slide": (0.25, _slide),
    "crash": (0.75, _crash),
    "shot": (0.55, _shot),
    "explosion": (0.9, _explosion),
    "chopper": (0.55, _chopper),
    "rumble": (0.6, lambda: _noise(1.2, 35, 220) * _glide(1.2, 0, 1, 0.8, 0.4, 0)),
    "card": (0.35, lambda: _noise(0.22, 1500, 7000) * _glide(0.22, 0, 0.3, 0.5, 1, 0.1, 0)),
    "wrench": (0.3, _wrench),
    "bell": (0.4, lambda: _mix(*((0.2 * n, _struck(1046, 0.9, _BELL)) for n in range(3)))),
    "finish": (0.55, _fanfare),
}
"""By each `Noise`, its peak and how it is made."""


def make(name: str) -> Wave:
    """It fades in and out over a millisecond or so, so that it never clicks."""
    peak, recipe = RECIPES[name]
    wave = recipe()
    count = np.arange(len(wave))
    edges = np.minimum(np.minimum(count / 30, count[::-1] / 300), 1)
    return np.asarray(wave * edges * peak / np.abs(wave).max())
