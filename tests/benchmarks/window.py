"""The window's speed and memory beside KPat's: `python -m tests.benchmarks.window`. Linux only."""

import json
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import Any, Final

from tests.benchmarks import window_launch
from tests.benchmarks.virtual_screen import TOOLS, VirtualScreen, virtual_screen
from tests.benchmarks.window_launch import Program

_PARTS: Final = ("launch", "rest", "frames", "memory")
_FRAME_MS: Final = 16

Row = Sequence[str]


def launch_rows(programs: Sequence[Program], screen: VirtualScreen, times: int) -> Iterator[Row]:
    for program in programs:
        window_launch.start_game(program, screen)
    # The programs take turns, so that a change in the machine's load falls on both.
    rounds = [[window_launch.launch(each, screen) for each in programs] for _ in range(times)]
    runs = list(zip(*rounds, strict=True))
    yield "Launch to a drawn table, warm", *(_spread([x.seconds for x in run]) for run in runs)
    yield "CPU time of that launch", *(_spread([x.cpu_seconds for x in run]) for run in runs)
    yield (
        "Launch to the answer to a key",
        _spread([window_launch.first_answer(screen) for _ in range(times)]),
    )


def rest_rows(programs: Sequence[Program], screen: VirtualScreen) -> Iterator[Row]:
    for program in programs:
        window_launch.start_game(program, screen)
    rests = [window_launch.rest(program, screen) for program in programs]
    yield "Resident memory at rest", *(f"{rest.mebibytes:.0f} MiB" for rest in rests)
    yield "CPU at rest", *(f"{rest.cpu_percent:.1f}%" for rest in rests)
    for state, words in (("paused", "key p"), ("minimised", "getactivewindow windowminimize")):
        yield f"Wakes in 10 s, {state}", str(window_launch.wakes_at_rest(screen, words))


def frame_rows(screen: VirtualScreen) -> Iterator[Row]:
    for activity, times in _measure_inside(screen, "frames").items():
        yield f"Frame time, {activity}, solver running", _frames(times["wall"])
        yield "CPU time of those frames", _frames(times["cpu"])


def memory_rows(screen: VirtualScreen, games: int) -> Iterator[Row]:
    for stage, mebibytes in _measure_inside(screen, "memory", games).items():
        yield f"Memory after {stage}", f"{mebibytes:.0f} MiB"


def _measure_inside(screen: VirtualScreen, what: str, games: int = 0) -> Any:
    command = [sys.executable, "-m", "tests.benchmarks.window_play", what, str(games)]
    run = subprocess.run(command, env=screen.environment, stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds):.2f} s ({min(seconds):.2f}–{max(seconds):.2f})"


def _frames(times: Sequence[float]) -> str:
    quick = sum(time < _FRAME_MS for time in times) / len(times)
    return (
        f"{quick:.1%} of {len(times)} under {_FRAME_MS} ms;"
        f" median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"
    )


def _arguments() -> Namespace:
    parser = ArgumentParser(prog="python -m tests.benchmarks.window", description=__doc__)
    parser.add_argument("--only", choices=_PARTS, help="measure one part")
    parser.add_argument("--launches", type=int, default=7, help="of each program (default: 7)")
    parser.add_argument("--games", type=int, default=500, help="in one window (default: 500)")
    parser.add_argument("--kpat", help="its path (default: on the PATH, or in /usr/games)")
    arguments = parser.parse_args()
    if arguments.launches < 1 or arguments.games < 10:
        parser.error("it takes at least one launch and ten games")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"install {', '.join(missing)} first")
    if arguments.kpat and not shutil.which(arguments.kpat):
        parser.error(f"{arguments.kpat} is not a program")
    arguments.kpat = shutil.which(arguments.kpat or "kpat") or shutil.which("/usr/games/kpat")
    return arguments


def main() -> None:
    arguments = _arguments()
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)) as screen:
        programs = [window_launch.streets()]
        if arguments.kpat:
            programs.append(window_launch.kpat(arguments.kpat, Path(scratch)))
        else:
            print("KPat is not installed, so it is left out.", file=sys.stderr)
        parts = {
            "launch": launch_rows(programs, screen, arguments.launches),
            "rest": rest_rows(programs, screen),
            "frames": frame_rows(screen),
            "memory": memory_rows(screen, arguments.games),
        }
        print("| | " + " | ".join(program.name for program in programs) + " |")
        print("|---" * (len(programs) + 1) + "|")
        for part in [arguments.only] if arguments.only else _PARTS:
            for row in parts[part]:
                cells = [*row, *[""] * (len(programs) + 1 - len(row))]
                print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
