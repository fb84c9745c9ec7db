import array
import threading
import wave
from collections import deque
from importlib.resources import files

import miniaudio
import pytest

from streets_qt.engine.moves import STOCK, column
from streets_qt.features.play import speaker
from streets_qt.features.play.sounds import Sound
from streets_qt.features.play.speaker import RATE, Speaker, mixed
from streets_qt.model.settings import SOUND
from tests.tables import ONE_FROM_HOME, table


@pytest.fixture
def played(monkeypatch):
    """The names of the sounds that the speaker is given."""
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: heard.append(name))
    return heard


@pytest.fixture
def devices(monkeypatch):
    """The devices that are opened, on miniaudio's null backend. Each keeps what it has played."""
    opened = []

    class Recorder(miniaudio.PlaybackDevice):
        def __init__(self, **options):
            super().__init__(**options | {"backends": [miniaudio.Backend.NULL]})
            self.heard = b""
            opened.append(self)

        def start(self, stream):
            def recorded():
                count = yield b""
                while True:
                    self.heard += (samples := stream.send(count))
                    count = yield samples

            next(recording := recorded())
            super().start(recording)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Recorder)
    return opened


def samples_of(sound):
    with wave.open(str(files("streets_qt.resources") / f"sounds/{sound}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return file.readframes(file.getnframes())


def speakers():
    return [thread for thread in threading.enumerate() if thread.name == "Speaker"]


def test_sounds_play_only_while_switched_on(player, played):
    for is_on in (False, True, False):
        player.settings.set(SOUND, is_on)
        player.click(STOCK)
    assert (played, speakers()) == (["lift", "draw"], [])


def test_a_sound_reaches_the_device_whole_and_quitting_closes_that(player, devices):
    player.settings.set(SOUND, True)
    player.wait_until(lambda: devices and devices[0].heard == samples_of("lift"))
    player.quit()
    assert (devices[0].running, speakers()) == (False, [])


def test_a_quiet_device_is_closed_until_the_next_sound(qtbot, devices, monkeypatch):
    monkeypatch.setattr(speaker, "_QUIET_SECONDS", 0)
    own = Speaker()
    own.play("place")
    qtbot.waitUntil(lambda: bool(devices) and devices[0]._device is None)
    own.play("place")
    own.close()
    assert len(devices) == 2


def test_sounds_that_overlap_are_added_up_to_the_loudest():
    starting = deque([iter([1, 2, 30_000, 4, 5])])
    next(stream := mixed(starting))
    first = stream.send(2)
    starting.append(iter([30_000, -10]))
    heard = first + stream.send(2) + stream.send(2) + stream.send(2)
    assert list(array.array("h", heard)) == [1, 2, 32_767, -6, 5]


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_and_quiet_and_ends_without_a_click(sound):
    samples = array.array("h", samples_of(sound))
    assert len(samples) < 2 * RATE
    assert 0.05 < max(map(abs, samples)) / 2**15 < 0.25
    assert samples[0] == samples[-1] == 0


def test_with_no_audio_device_the_game_goes_on_and_logs_why(player, monkeypatch, caplog):
    def refuse(**_):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    player.settings.set(SOUND, True)
    player.wait_until(lambda: not speakers())
    player.click(STOCK)
    assert (player.model.game.moves_made, caplog.text.count("failed to init device")) == (1, 1)


def test_each_kind_of_event_has_its_sound(player, played):
    player.settings.set(SOUND, True)
    player.press("Ctrl+N")
    player.set_up(table("1: AS 9H 8C / 2: TC / 3: 9D"))
    player.drag(column(0), column(1))
    player.drag(column(0), column(2))
    player.drag(column(0), column(1))
    player.click(STOCK)
    player.set_up(table(ONE_FROM_HOME))
    player.click(STOCK)
    assert played[1:] == ["deal", "refuse", "place", "lift", "draw", "win"]
