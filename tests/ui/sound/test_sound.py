"""What reaches the sound card, and that a computer without one is none the worse."""

import ctypes.util
import multiprocessing
import time

import numpy as np
import pytest

from hairpin.api import Noise
from hairpin.ui.sound.mixer import Mixer
from hairpin.ui.sound.recipes import RATE, RECIPES, make
from hairpin.ui.sound.speaker import Speaker

needs_alsa = pytest.mark.skipif(
    not ctypes.util.find_library("asound"), reason="ALSA's library is needed to capture the sound"
)


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    """No sound server can be found, so ALSA plays as `alsa.conf` says."""
    monkeypatch.delenv("HAIRPIN_SILENT")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", "none")
    monkeypatch.setenv("JACK_NO_START_SERVER", "1")
    (tmp_path / "alsa.conf").touch()
    speaker = Speaker()
    yield speaker
    speaker.close()


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_every_noise_has_its_own_sound_which_neither_clips_nor_clicks():
    assert set(RECIPES) == set(Noise)
    waves = [make(name) for name in RECIPES]
    assert len({wave.tobytes() for wave in waves}) == len(waves)
    for wave in waves:
        assert 0.15 < len(wave) / RATE < 2.5
        assert 0.1 < np.abs(wave).max() <= 0.9
        assert abs(wave[0]) + abs(wave[-1]) < 0.01


def test_sounds_mix_but_engines_do_not_pile_up_and_muting_stops_them_all():
    def heard(*names):
        mixer = Mixer()
        for name in names:
            mixer.add(name, 1 if name else 0)
        return mixer.take(RATE // 4)

    assert heard("engine", "engine") == heard("engine") != heard("engine", "dice")
    assert not any(heard("crash", ""))


@needs_alsa
def test_the_sound_card_is_given_the_sound_at_its_volume(speaker, tmp_path):
    out = tmp_path / "out.raw"
    (tmp_path / "alsa.conf").write_text(
        f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{out}"; format raw }}'
    )
    wanted = (np.tanh(make("crash") * 0.5) * 32767).astype(np.int16)
    speaker.play("crash", 0.5)
    wait_until(lambda: out.exists() and out.stat().st_size > 20 * RATE)
    played = np.trim_zeros(np.fromfile(out, np.int16, 10 * RATE))
    assert np.array_equal(played, np.trim_zeros(wanted))


@needs_alsa
def test_with_no_device_nothing_is_heard_or_printed(speaker, capfd):
    others = set(multiprocessing.active_children())
    speaker.play("dice", 1)
    wait_until(lambda: speaker.play("dice", 1) or not speaker._feeder.is_alive())
    assert capfd.readouterr() == ("", "")
    assert set(multiprocessing.active_children()) <= others
