"""Makes the game's sounds from noise and sine waves. The same files come out every time.

Run from the top of a checkout: `python packaging/tools/make_sounds.py`
"""

import math
import random
import struct
import wave
from itertools import accumulate

from streets_qt.features.play.sounds import Sound
from streets_qt.features.play.speaker import RATE

Samples = list[float]


def _shaped(samples: Samples, attack: float) -> Samples:
    """Swell for `attack` seconds and die away to nothing, so that neither end clicks."""
    count = len(samples)
    return [
        sample * min(1, index / (attack * RATE)) * (1 - index / count) ** 4
        for index, sample in enumerate(samples)
    ]


def _rustle(seconds: float, brightness: float, attack: float, seed: int = 0) -> Samples:
    """Paper on paper: noise with its hiss smoothed off. `brightness` runs from 0 to 1."""
    chance = random.Random(seed)
    noise = [2 * chance.random() - 1 for _ in range(int(seconds * RATE))]
    return _shaped(
        list(accumulate(noise, lambda last, new: last + brightness * (new - last))), attack
    )


def _note(hertz: float, seconds: float, loudness: float = 1) -> Samples:
    """A struck bar: a tone with a faint overtone."""
    angles = (math.tau * hertz * index / RATE for index in range(int(seconds * RATE)))
    return _shaped([loudness * (math.sin(a) + 0.15 * math.sin(3 * a)) for a in angles], 0.004)


def _mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Add the parts, each from its own start in seconds, and scale the whole to `peak`."""
    mixed = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            mixed[index] += sample
    loudest = max(map(abs, mixed))
    return [peak * sample / loudest for sample in mixed]


def _sounds() -> dict[Sound, Samples]:
    riffle = [(0.045 * card, _rustle(0.07, 0.4, 0.004, seed=card)) for card in range(12)]
    chord = [(0.11 * step, _note(hertz, 1.1)) for step, hertz in enumerate((523, 659, 784, 1047))]
    return {
        Sound.PLACE: _mix(0.2, (0, _rustle(0.07, 0.3, 0.002)), (0, _note(170, 0.07, 0.3))),
        Sound.DRAW: _mix(0.14, (0, _rustle(0.16, 0.5, 0.05)), (0.07, _rustle(0.04, 0.3, 0.002))),
        Sound.LIFT: _mix(0.12, (0, _rustle(0.04, 0.4, 0.002)), (0, _note(880, 0.22, 0.5))),
        Sound.DEAL: _mix(0.14, *riffle),
        Sound.REFUSE: _mix(0.15, (0, _note(220, 0.12)), (0.09, _note(175, 0.16))),
        Sound.WIN: _mix(0.2, *chord),
    }


def main() -> None:
    for sound, samples in _sounds().items():
        with wave.open(f"resources/sounds/{sound}.wav", "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(32767 * s)) for s in samples))


if __name__ == "__main__":
    main()
