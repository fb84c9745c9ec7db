"""Launch time, and memory and CPU at rest, measured from outside, the same for any program."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from operator import ne
from pathlib import Path
from subprocess import Popen
from typing import Final, NamedTuple

from tests.benchmarks.virtual_screen import VirtualScreen, running

_GLANCE_EVERY: Final = 0.005
_STILL_FOR: Final = 1.0
_PATIENCE: Final = 90
_DRAWN: Final = 0.97
_LEAST_CLOTH: Final = 0.1  # of the screen
_CLOCK_SAMPLES: Final = 4
_CARD_SAMPLES: Final = 600  # more than the window's bars and the coach's panel have
_NANOSECONDS, _RUNS = 0, 2  # fields of a thread's schedstat
_DRAWS: Final = 10
_CLEARING: Final = 0.2
_CALMING: Final = 3.0
_RESTING: Final = 10.0

_KPAT_SETTINGS: Final = """\
[General Settings]
RememberStateOnExit=true

[MainWindow]
1920x1080 screen: Width=1280
1920x1080 screen: Height=800
"""


@dataclass(frozen=True, slots=True)
class Program:
    """`resume` opens the game that was left; with `new_game` added, it deals Forty and Eight."""

    name: str
    resume: tuple[str, ...]
    new_game: tuple[str, ...]
    draw_key: str


class Launch(NamedTuple):
    seconds: float
    cpu_seconds: float


class Rest(NamedTuple):
    mebibytes: float
    cpu_percent: float


def streets() -> Program:
    resume = (sys.executable, "-m", "streets_qt")
    return Program("streets-qt", resume, ("--variant", "forty-and-eight"), "d")


def kpat(path: str, home: Path) -> Program:
    """KPat, set to resume its game as ours does, in a window of the same size."""
    (home / ".config").mkdir(exist_ok=True)
    (home / ".config" / "kpatrc").write_text(_KPAT_SETTINGS)
    return Program("KPat", (path,), ("--gametype", "fortyeight"), "Tab")


def start_game(program: Program, screen: VirtualScreen) -> None:
    """Leave a game in progress, and every cache warm."""
    with _opened((*program.resume, *program.new_game), screen):
        for _ in range(_DRAWS):
            screen.press(program.draw_key)
            time.sleep(0.25)


def launch(program: Program, screen: VirtualScreen) -> Launch:
    with _opened(program.resume, screen) as (_, figures):
        return figures


def first_answer(screen: VirtualScreen) -> float:
    """Seconds until our table is hidden by a P that was pressed as soon as it showed."""
    time.sleep(_CLEARING)
    start = time.perf_counter()
    with running(streets().resume, screen.environment) as process:
        _wait_for(
            lambda: _count_paper(screen.glance()) > _CARD_SAMPLES and _shows_cloth(screen.glance())
        )
        screen.press("p")
        _wait_for(lambda: _count_paper(screen.glance()) < _CARD_SAMPLES)
        seconds = time.perf_counter() - start
        screen.press("ctrl+q")
        process.wait(_PATIENCE)
    return seconds


def wakes_at_rest(screen: VirtualScreen, xdotool_words: str) -> int:
    """How often any of our threads ran, some time after that input."""
    with _opened(streets().resume, screen) as (pid, _):
        screen.do(xdotool_words)
        time.sleep(_RESTING)
        before = _scheduled(pid, _RUNS)
        time.sleep(_RESTING)
        wakes = _scheduled(pid, _RUNS) - before
        screen.do("search --name ^Forty windowactivate --sync")
        return wakes


def rest(program: Program, screen: VirtualScreen) -> Rest:
    """With the window active and a game in progress, so that our clock is running."""
    with _opened(program.resume, screen) as (pid, _):
        time.sleep(_CALMING)
        before = cpu_seconds(pid)
        time.sleep(_RESTING)
        return Rest(resident_mebibytes(pid), 100 * (cpu_seconds(pid) - before) / _RESTING)


def cpu_seconds(pid: int) -> float:
    """The time that the living threads of a process have run for."""
    return _scheduled(pid, _NANOSECONDS) / 1e9


def _scheduled(pid: int, field: int) -> int:
    total = 0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):
            total += int((thread / "schedstat").read_text().split()[field])
    return total


def resident_mebibytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


@contextmanager
def _opened(command: Sequence[str], screen: VirtualScreen) -> Iterator[tuple[int, Launch]]:
    """A program from its drawn table until it is told to quit, which saves its game."""
    time.sleep(_CLEARING)
    start, desktop = time.perf_counter(), screen.glance()
    with running(command, screen.environment) as process:
        yield process.pid, _watch_until_drawn(screen, process, start, desktop)
        screen.press("ctrl+q")
        process.wait(_PATIENCE)


def _watch_until_drawn(
    screen: VirtualScreen, process: Popen[bytes], start: float, desktop: bytes
) -> Launch:
    """The first moment at which the window looks as it does once it has stopped changing."""
    changes = [(Launch(0, 0), desktop)]
    while True:
        time.sleep(_GLANCE_EVERY)
        now, glance = time.perf_counter() - start, screen.glance()
        if process.poll() is not None or now > _PATIENCE:
            raise RuntimeError(f"{process.args!r} drew no table (exit status {process.returncode})")
        if _differ(glance, changes[-1][1]):
            changes.append((Launch(now, cpu_seconds(process.pid)), glance))
        elif now - changes[-1][0].seconds > _STILL_FOR and _shows_cloth(glance):
            break
    window = [index for index, pixel in enumerate(glance) if pixel != desktop[index]]
    return next(
        when
        for when, seen in changes
        if sum(seen[index] == glance[index] for index in window) >= _DRAWN * len(window)
    )


def _differ(one: bytes, other: bytes) -> bool:
    """By more than the few samples that may fall on a ticking clock."""
    return one != other and sum(map(ne, one, other)) > _CLOCK_SAMPLES


def _shows_cloth(glance: bytes) -> bool:
    """The desktop is black and an unpainted window is pale; both programs' cloths lie between."""
    return sum(50 < green < 150 for green in glance) > _LEAST_CLOTH * len(glance)


def _count_paper(glance: bytes) -> int:
    return sum(green > 200 for green in glance)


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + _PATIENCE
    while not condition():
        if time.perf_counter() > deadline:
            raise RuntimeError("the screen did not change")
        time.sleep(_GLANCE_EVERY)
