import array
import sys
import wave
from pathlib import Path
from types import SimpleNamespace

import pytest

from streets_qt.ui.sounds import Sound, Sounds, sounds_available

MULTIMEDIA = "PySide6.QtMultimedia"


@pytest.fixture
def played(monkeypatch):
    """The files played, through a stand-in for the optional QtMultimedia."""
    files = []

    class Effect:
        def __init__(self, parent):
            self.file = None

        def setSource(self, url):
            self.file = Path(url.toLocalFile())

        def play(self):
            files.append(self.file)

    monkeypatch.setitem(sys.modules, MULTIMEDIA, SimpleNamespace(QSoundEffect=Effect))
    return files


def test_sounds_play_only_while_switched_on(played):
    sounds = Sounds()
    sounds.play(Sound.DEAL)
    sounds.set_enabled(True)
    sounds.play(Sound.WIN)
    sounds.set_enabled(False)
    sounds.play(Sound.PLACE)
    assert [file.name for file in played] == ["win.wav"]


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(played, sound):
    sounds = Sounds()
    sounds.set_enabled(True)
    sounds.play(sound)
    with wave.open(str(played[0])) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) < 2 * file.getframerate()
    assert 0.05 < max(map(abs, samples)) / 2**15 < 0.25
    assert samples[0] == samples[-1] == 0


def test_without_the_extra_the_game_is_silent_and_logs_why(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, MULTIMEDIA, None)
    sounds = Sounds()
    sounds.set_enabled(True)
    sounds.play(Sound.WIN)
    assert not sounds_available()
    assert MULTIMEDIA in caplog.text
