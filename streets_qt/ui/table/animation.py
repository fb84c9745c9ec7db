"""Movement on the table: its one driver, and the positions that a change is shown through."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from streets_qt.engine.game import Step
from streets_qt.engine.moves import DRAW, Zone
from streets_qt.engine.position import Cards, Position
from streets_qt.model.game_model import ChangeKind

_FRAME_MS: Final = 12
_LONGEST_FRAME: Final = 0.05


@dataclass(slots=True)
class _Motion:
    seconds: float
    show: Callable[[float], None]
    elapsed: float = 0


class Animator(QObject):
    """Calls each motion with its progress, from 0 to exactly 1, and sleeps when none is left.

    `pace` stretches every motion. At 0, whoever starts one calls `finish`.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._motions: dict[Hashable, _Motion] = {}
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next_frame)

    @property
    def is_running(self) -> bool:
        return bool(self._motions)

    def runs(self, key: Hashable) -> bool:
        return key in self._motions

    def start(self, key: Hashable, seconds: float, show: Callable[[float], None]) -> None:
        """Begin a motion, in place of any other under the same `key`."""
        self._motions[key] = _Motion(seconds, show)
        if not self._timer.isActive():
            self._clock.start()
            self._timer.start()

    def stop(self, key: Hashable) -> None:
        """Drop a motion where it is."""
        self._motions.pop(key, None)

    def advance(self, seconds: float) -> None:
        """Move on by that much time at normal speed. A motion may start or stop others."""
        for key, motion in list(self._motions.items()):
            if self._motions.get(key) is motion:
                motion.elapsed += seconds
                is_over = motion.elapsed >= motion.seconds
                if is_over:
                    del self._motions[key]
                motion.show(1 if is_over else motion.elapsed / motion.seconds)
        if not self._motions:
            self._timer.stop()

    def finish(self) -> None:
        """Bring every motion to its end, and those that follow from them."""
        while self._motions:
            self.advance(float("inf"))

    def _next_frame(self) -> None:
        # After a stall the cards go on from where they were seen, rather than leap.
        seconds = min(self._clock.nsecsElapsed() / 1e9, _LONGEST_FRAME)
        self._clock.start()
        self.advance(seconds / self.pace if self.pace else float("inf"))


def ease_out(share: float) -> float:
    """Start at once, so that a card answers the hand, and slow down to land."""
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


# In seconds, at normal speed.
FLIGHT: Final = 0.26
_NEXT_DEALT: Final = 0.024
_NEXT_CARRIED: Final = 0.2
_NEXT_LIFTED: Final = 0.12
_NEXT_DRAWN: Final = 0.03
_NEXT_UNDONE: Final = 0.07
_LONGEST_TURN: Final = 4.0
_LONGEST_UNDO: Final = 0.8


class Stage(NamedTuple):
    """A position to head for, `delay` seconds after the change, and the `cards` that set off."""

    delay: float
    position: Position
    cards: Cards = ()


def stages(position: Position, steps: Sequence[Step], how: ChangeKind) -> list[Stage]:
    """List the stages on the way. The first has no delay, and the last is `position` itself."""
    if how is ChangeKind.DEAL:
        dealing = _dealing(_before_lifts(position, steps))
        return dealing + _playing(steps, dealing[-1].delay + FLIGHT)
    if how is ChangeKind.JUMP or not steps:
        return [Stage(0, position)]
    return _undoing(position, steps) if how is ChangeKind.UNDO else _playing(steps, 0)


def can_glide(before: Position, after: Position) -> bool:
    """Say whether cards may be seen to travel between two positions, as within one game.

    Into another game they would show where its hidden cards lie. And naming an unknown card swaps
    it with its stand-in, which is no move at all.
    """

    def hidden_piles(position: Position) -> list[Cards]:
        columns = zip(position.columns, position.face_down, strict=True)
        return [cards[:count] for cards, count in columns]

    pairs = list(zip(hidden_piles(before), hidden_piles(after), strict=False))
    if before.pass_number == after.pass_number:
        pairs.append((before.stock, after.stock))
    agree = all(one[: len(other)] == other[: len(one)] for one, other in pairs)
    return agree and (before.variant, before.unknown) == (after.variant, after.unknown)


def _playing(steps: Sequence[Step], start: float) -> list[Stage]:
    """Lifts follow hard on one another; any other card is seen to land before the next goes.

    A finish races through the draws that only lead to another draw.
    """
    gaps = [_NEXT_LIFTED if s.target.zone is Zone.FOUNDATION else _NEXT_CARRIED for s in steps]
    for order, (step, following) in enumerate(pairwise(steps)):
        if step.move == following.move == DRAW:
            gaps[order] = _NEXT_DRAWN
    haste = _LONGEST_TURN / max(sum(gaps), _LONGEST_TURN)
    found = []
    for step, gap in zip(steps, gaps, strict=True):
        found.append(Stage(start, step.after, step.cards))
        start += gap * haste
    return found


def _undoing(position: Position, steps: Sequence[Step]) -> list[Stage]:
    gap = min(_NEXT_UNDONE, _LONGEST_UNDO / len(steps))
    positions = [position, *(step.after for step in steps[:-1])]
    return [Stage(order * gap, each) for order, each in enumerate(reversed(positions))]


def _dealing(opening: Position) -> list[Stage]:
    """List the stages from a stock of every card to `opening`, row by row."""
    columns, stock = [list(cards) for cards in opening.columns], list(opening.stock)
    positions = [opening]
    for row in reversed(range(max(map(len, columns)))):
        for cards in reversed(columns):
            if len(cards) > row:
                stock.append(cards.pop())
                dealt = tuple(map(tuple, columns))
                positions.append(replace(opening, columns=dealt, stock=tuple(stock)))
    return [Stage(order * _NEXT_DEALT, each) for order, each in enumerate(reversed(positions))]


def _before_lifts(position: Position, lifts: Sequence[Step]) -> Position:
    """Return the table as dealt: the position after the first lift, with that card put back."""
    if not lifts:
        return position
    first = lifts[0]
    if first.source.zone is not Zone.COLUMN:
        return first.after
    after, slot = first.after, first.source.slot
    columns, foundations = list(after.columns), list(after.foundations)
    columns[slot] += first.cards
    foundations[first.target.slot] = foundations[first.target.slot][:-1]
    return replace(after, columns=tuple(columns), foundations=tuple(foundations))
