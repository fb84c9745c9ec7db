"""Small games whose verdicts are certain, and stand-ins for a slow or broken solver."""

import time

from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Analysis, Verdict
from tests.tables import moves, table

# The 4D needs the 5S back on the 6H. Sending the KH home uncovers the 6H, which must not lift.
LIFT_TRAP = table(
    """
    foundations: KC KC KS 5S QH 5H KD 2D
    waste: KS QS JS TS 9S 8S 7S 6S QH JH 8H 7H 6D 5D 3D 4D
    1: KH 6H KH / 2: 7D / 3: 8D / 4: 9D / 5: TD / 6: JD / 7: QD / 8: KD / 9: 9H / 10: TH
    """
)

# No column can move until an ace goes home. With auto-lift off, the fifth draw buries both.
DRAW_TRAP = table(
    """
    foundations: KC KC KH KH KD KD
    stock: QS QS AS AS KS KS
    1: 2S / 2: 3S 2S / 3: 3S 4S / 4: 5S 4S / 5: 5S 6S
    6: 7S 6S / 7: 7S 8S / 8: 9S 8S / 9: 9S TS / 10: JS JS TS
    """,
    variant="forty-thieves",
)


def second_pass(stock, waste="", variant="klondike-by-threes"):
    """The 7♥ would take the 6♣ off a face-down card. The stock goes on with the other cards."""
    columns = "1: 9S / 2: 8S / 3: QC / 4: QS / 5: QH / 6: QD / 7: (9D) 6C"
    return table(f"pass: 2 / {columns} / stock: {stock} / waste: {waste}", variant)


def game_of(position, actions, setting=AutoLift.OFF):
    game = Game(position)
    for action in moves(actions):
        game = game.play(action, setting)
    return game


def endless_search(position, budget, *, cancel, threads):
    """Ends only when it is cancelled, or else fails the test."""
    deadline = time.monotonic() + 20
    while not cancel.is_set():
        assert time.monotonic() < deadline, "the search was never cancelled"
        time.sleep(0.001)
    return vain_search(position, budget)


def vain_search(position, budget, **options):
    return Analysis(Verdict.UNKNOWN, (), 0, 0.0)


def broken_search(position, budget, **options):
    raise MemoryError("no room for the search")
