"""What the coach's tests do again and again at the window."""

import threading
from contextlib import contextmanager

from streets_qt.engine.variants import AutoLift
from streets_qt.model.settings import auto_lift_key
from streets_qt.solver.solving import Solving
from tests.coach.games import DRAW_TRAP


def ask(player, keys="H"):
    """Ask for a hint, and wait for the advice."""
    player.press(keys)
    if not player.hints.advice:
        player.wait_until(lambda: player.hints.advice)
    return player.hints.advice


def rest(player):
    """Wait until neither the archive nor the solver has anything left to do."""

    def is_done():
        player.app.archive.wait()
        return player.session.solver.is_idle

    player.wait_until(is_done)


def answer(player, question):
    """What the archive answers."""
    answers = []
    question.then(answers.append)
    player.app.archive.wait()
    return answers[0]


@contextmanager
def busy_archive(player):
    gate = threading.Event()
    player.app.archive.ask(lambda db: gate.wait())
    try:
        yield
    finally:
        gate.set()


def marks(player):
    return [(mark.style.name, str(mark.action)) for mark in player.table.table_scene.marks]


def set_auto_lift(player, variant, setting):
    player.settings.set(auto_lift_key(variant), setting)


def draw_into_trap(player, draws):
    """The fifth draw loses the game, and after the sixth no move is left."""
    set_auto_lift(player, DRAW_TRAP.variant, AutoLift.OFF)
    player.set_up(DRAW_TRAP)
    for _ in range(draws):
        player.press("D")


def solve_with(monkeypatch, search):
    """The coach has no other search, so none goes on behind the game."""

    def run(work, budget, cancel, threads):
        return search(work.position, budget, cancel=cancel, threads=threads)

    monkeypatch.setattr("streets_qt.coach.verdicts.Solving", type("Stub", (Solving,), {"run": run}))
    monkeypatch.setattr("streets_qt.features.hints.long_search.LongSearch._begin", lambda *_: None)


def listen(player, monkeypatch):
    """The list of all that the coach gives a screen reader to say from now on."""
    heard = []
    monkeypatch.setattr(player.table, "announce", heard.append)
    return heard
