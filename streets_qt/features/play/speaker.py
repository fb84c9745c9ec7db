"""Playing sounds through miniaudio, on a thread of its own, so that no device holds up a move."""

import logging
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cache
from importlib import resources
from itertools import islice, zip_longest
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Final

RATE: Final = 22_050
"""Every file in `resources/sounds` has this many samples a second, of 16 bits, in one channel."""

_LOUDEST: Final = 2**15 - 1
_PERIOD_MS: Final = 25
_MOST_SECONDS_TO_CLOSE: Final = 1
_QUIET_SECONDS: Final = 20
"""After so long without a sound the device is closed, so that it can sleep."""


class Speaker:
    """Plays the files of `resources/sounds` by name. With no audio device it stays silent."""

    def __init__(self) -> None:
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="Speaker", daemon=True)
        self._thread.start()

    def play(self, name: str) -> None:
        if self._thread.is_alive():
            self._wanted.put(name)

    def close(self) -> None:
        self._wanted.put(None)
        self._thread.join(_MOST_SECONDS_TO_CLOSE)

    def _run(self) -> None:
        import miniaudio  # noqa: PLC0415 - A game without sound need not load it.

        # The null backend would play to nobody, and still cost its time.
        backends = [each for each in miniaudio.Backend if each is not miniaudio.Backend.NULL]
        folder = resources.files("streets_qt.resources") / "sounds"
        decoded = cache(lambda name: miniaudio.wav_read_s16((folder / f"{name}.wav").read_bytes()))
        try:
            while name := self._wanted.get():
                starting: deque[Iterator[int]] = deque()
                next(stream := mixed(starting))
                device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=_PERIOD_MS,
                    backends=backends,
                    app_name="Streets",
                )
                with device, suppress(Empty):
                    device.start(stream)
                    while name:
                        starting.append(iter(decoded(name).samples))
                        name = self._wanted.get(timeout=_QUIET_SECONDS)
                    return
        except miniaudio.MiniaudioError as error:
            logging.getLogger(__name__).warning("No audio device plays sounds: %s", error)


def mixed(starting: deque[Iterator[int]]) -> Generator[bytes, int, None]:
    """Send it a count, and it yields at most so many samples of the sounds, added up."""
    playing: list[Iterator[int]] = []
    count = yield b""
    while True:
        while starting:
            playing.append(starting.popleft())
        parts = [list(islice(sound, count)) for sound in playing]
        playing = [sound for sound, part in zip(playing, parts, strict=True) if len(part) == count]
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        count = yield array("h", (max(-_LOUDEST, min(each, _LOUDEST)) for each in sums)).tobytes()
