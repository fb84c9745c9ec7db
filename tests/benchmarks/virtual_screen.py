"""A virtual screen with a window manager, whose pixels can be watched from outside."""

import mmap
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

TOOLS: Final = ("Xvfb", "openbox", "xdotool", "dbus-daemon")
WIDTH: Final = 1920
HEIGHT: Final = 1080

_SAMPLE_STRIDE: Final = 499  # a prime, so that the samples fall in no column or row


@dataclass(frozen=True, slots=True)
class VirtualScreen:
    """`environment` puts a program on this screen, with a home and a session bus of its own."""

    environment: dict[str, str]
    _pixels: mmap.mmap

    def glance(self) -> bytes:
        """The green of some 4,000 pixels, evenly spread."""
        return self._pixels[len(self._pixels) - 4 * WIDTH * HEIGHT + 1 :: 4 * _SAMPLE_STRIDE]

    def press(self, key: str) -> None:
        self.do(f"key {key}")

    def do(self, xdotool_words: str) -> None:
        subprocess.run(["xdotool", *xdotool_words.split()], env=self.environment, check=True)


@contextmanager
def running(
    command: Sequence[str], environment: dict[str, str], pass_fds: Sequence[int] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    """A quiet child process, which does not outlive the block."""
    silence = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=environment, stdout=silence, stderr=silence, pass_fds=pass_fds
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(scratch: Path) -> Iterator[VirtualScreen]:
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(scratch),
        "XDG_RUNTIME_DIR": str(scratch),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={scratch}/bus",
        # An installed program has its bytecode compiled, whether or not this checkout does.
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    with ExitStack() as stack:
        reader, writer = os.pipe()
        options = f"-displayfd {writer} -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", *options.split(), "-fbdir", str(scratch)]
        stack.enter_context(running(command, environment, [writer]))
        os.close(writer)
        with os.fdopen(reader) as display:
            environment["DISPLAY"] = f":{int(display.readline())}"
        stack.enter_context(running(["openbox"], environment))
        # KPat does not start without a session bus.
        bus = f"--address={environment['DBUS_SESSION_BUS_ADDRESS']}"
        stack.enter_context(running(["dbus-daemon", "--session", "--nofork", bus], environment))
        time.sleep(1)
        frame = stack.enter_context((scratch / "Xvfb_screen0").open("rb"))
        pixels = stack.enter_context(mmap.mmap(frame.fileno(), 0, access=mmap.ACCESS_READ))
        yield VirtualScreen(environment, pixels)
