import io
import sys
import threading

from streets_qt.cli import output


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.has_bar = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "1/2" in text:
            self.has_bar.set()
        return super().write(text)

    @property
    def screen(self):
        """What is left to see, once each carriage return has let text be overwritten."""
        lines = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            lines.append(shown.rstrip())
        return lines


def test_long_run_on_a_terminal_gets_a_bar_that_leaves_no_trace(monkeypatch):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(output, "_TICK_SECONDS", 0.01)

    def answers():
        yield "one"
        assert terminal.has_bar.wait(30)
        yield "two"

    output.print_with_progress(answers(), total=2)
    assert f"[{'#' * 15:30}] 1/2" in terminal.getvalue()
    assert terminal.screen == ["one", "two", ""]
