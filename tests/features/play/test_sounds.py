import array
import sys
import wave
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import pytest

from streets_qt.engine.moves import STOCK, column
from streets_qt.features.play.sounds import Sound
from streets_qt.features.preferences.dialog import sounds_available
from streets_qt.model.settings import SOUND
from tests.tables import table

MULTIMEDIA = "PySide6.QtMultimedia"


@pytest.fixture
def played(monkeypatch):
    """The files played, through a stand-in for the optional QtMultimedia."""
    heard = []

    class Effect:
        def __init__(self, parent):
            self.file = None

        def setSource(self, url):
            self.file = Path(url.toLocalFile())

        def play(self):
            heard.append(self.file)

    monkeypatch.setitem(sys.modules, MULTIMEDIA, SimpleNamespace(QSoundEffect=Effect))
    return heard


def test_sounds_play_only_while_switched_on(player, played):
    for is_on in (False, True, False):
        player.settings.set(SOUND, is_on)
        player.click(STOCK)
    assert [file.name for file in played] == ["draw.wav"]


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(sound):
    with wave.open(str(files("streets_qt.resources") / f"sounds/{sound}.wav")) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) < 2 * file.getframerate()
    assert 0.05 < max(map(abs, samples)) / 2**15 < 0.25
    assert samples[0] == samples[-1] == 0


def test_without_the_extra_the_game_is_silent_and_logs_why(player, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, MULTIMEDIA, None)
    player.settings.set(SOUND, True)
    player.click(STOCK)
    assert not sounds_available()
    assert MULTIMEDIA in caplog.text


def test_each_kind_of_event_has_its_sound(player, played):
    player.settings.set(SOUND, True)
    player.press("Ctrl+N")
    player.set_up(table("1: AS 9H 8C / 2: TC / 3: 9D"))
    player.drag(column(0), column(1))
    player.drag(column(0), column(2))
    player.drag(column(0), column(1))
    player.click(STOCK)
    player.set_up(table("foundations: KC KC KS KS KH KH KD QD / stock: KD"))
    player.click(STOCK)
    assert [file.stem for file in played] == ["deal", "refuse", "place", "lift", "draw", "win"]
