"""The game on the table, and every command that changes it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.cards import Card, Face
from streets_qt.engine.game import CardNeededError, Game, Turn
from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid, GameRecord, Kind, Proofs
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.stuck import is_stuck
from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.model.clock import Clock
from streets_qt.model.open_games import OpenGames
from streets_qt.model.settings import Settings, auto_lift_key
from streets_qt.storage.rows import Entry
from streets_qt.storage.saved_games import Resumed


class ChangeKind(Enum):
    """How the table came to show a position. JUMP is any way but the other four."""

    DEAL = auto()
    TURN = auto()
    UNDO = auto()
    REDO = auto()
    JUMP = auto()


@dataclass(frozen=True, slots=True)
class Change:
    """`turn` was played, undone or redone, or is the lifts of a deal."""

    how: ChangeKind
    turn: Turn | None = None
    is_hinted: bool = False


class GameModel(QObject):
    """The table shows the viewed game if there is one, and otherwise the game being played.

    Signals:
        changed(Change): once for each command that changes what is on the table. Only the
            application listens, and it tells each part in turn.
        recorded(tuple[GameRecord, ...]): these records are to be saved, together.
        won(GameRecord): a game has been won for the first time. It follows `changed`.
        refused(Refusal): the rules forbid what `play` was asked.
        card_needed(CardNeededError, retry): a turn uncovers an unknown card. Nothing is played
            until `retry(face)` names it.
        paused_changed(bool): the game has been paused or resumed.
        found_replayed(): the game being played turns out to be a deal finished before.
    """

    changed = Signal(object)
    recorded = Signal(object)
    won = Signal(object)
    refused = Signal(object)
    card_needed = Signal(object, object)
    paused_changed = Signal(bool)
    found_replayed = Signal()

    def __init__(
        self, settings: Settings, resumed: Resumed | None = None, variant: Variant | None = None
    ) -> None:
        super().__init__()
        self._revision = 0
        self.is_paused = False
        self.clock = Clock(self)
        self._settings = settings
        self._open = OpenGames(settings, resumed.games if resumed else (), variant)
        self._viewed: Game | None = None
        self._is_practice = False
        self._is_attended = False
        self._expected: dict[Move, frozenset[Card]] = {}
        self._before_restart: int | None = None
        self.is_stuck = is_stuck(self.position)
        self.clock.reset(self.record.seconds)

    @property
    def record(self) -> GameRecord:
        """This is the game being played, even while another is viewed."""
        return self._open.current

    @property
    def side_record(self) -> GameRecord | None:
        """This is the latest side game, whether or not it is on the table."""
        return self._open.side

    @property
    def recent_variants(self) -> list[Variant]:
        """List the variants that have a game laid out, the latest first."""
        return [record.variant for record in reversed(self._open.games.values())]

    def record_of(self, variant: Variant) -> GameRecord | None:
        return self._open.games.get(variant.name)

    @property
    def game(self) -> Game:
        return self._viewed or self.record.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def variant(self) -> Variant:
        return self.game.variant

    @property
    def variant_to_deal(self) -> Variant:
        """An exercise does not change what the player is playing."""
        return self.record.variant if self.is_practising else self.variant

    @property
    def auto_lift(self) -> AutoLift:
        return self._settings.get(auto_lift_key(self.variant))

    @property
    def seconds(self) -> float:
        return self.clock.seconds

    @property
    def is_side_game(self) -> bool:
        return self.record.is_side_game

    @property
    def is_viewing(self) -> bool:
        return self._viewed is not None

    @property
    def is_practising(self) -> bool:
        """A viewed game is either an exercise or a review."""
        return self.is_viewing and self._is_practice

    @property
    def is_playable(self) -> bool:
        return not self.is_paused and not self.is_viewing

    @property
    def is_in_play(self) -> bool:
        """Say whether there is a game on the table to give advice on."""
        return self.is_playable and not self.position.is_won

    @property
    def can_search(self) -> bool:
        """Say whether the game in play has no unknown card, so that it can be solved."""
        return self.is_in_play and not self.position.unknown

    @property
    def can_undo(self) -> bool:
        return not self.is_paused and (self.game.can_undo or self._before_restart is not None)

    def play(
        self, action: Move, *, hold: frozenset[Card] = frozenset(), hold_unsafe: bool = False
    ) -> bool:
        """Take a turn, as `Game.play` does, and say whether it was taken."""
        hold = hold.union(self._expected.get(action, ()))
        play = partial(self.game.play, action, self.auto_lift, hold=hold, hold_unsafe=hold_unsafe)
        return self._take_turn(lambda named: play(named=named))

    def send_all_home(self) -> bool:
        return self._take_turn(self.game.send_all_home)

    def expect(self, actions: Collection[Move], hold: frozenset[Card]) -> None:
        """Until the table changes, a turn with one of these actions also keeps `hold` down."""
        self._expected = dict.fromkeys(actions, hold)

    def expects(self, action: Move | None) -> bool:
        """Say whether a hint stands that this action would follow."""
        return action in self._expected

    def undo(self) -> None:
        """Straight after a restart, it undoes that."""
        if self.can_undo:
            restarted_at = self._before_restart
            self.go_to(self.game.cursor - 1 if restarted_at is None else restarted_at)

    def redo(self) -> None:
        if not self.is_paused and self.game.can_redo:
            self.go_to(self.game.cursor + 1)

    def restart(self) -> None:
        cursor = self.game.cursor
        if not self.is_paused and cursor != self.game.start:
            self.go_to(self.game.start)
            self._before_restart = cursor

    def go_to(self, cursor: int) -> None:
        """Move through the turns of the game on the table. A viewed game counts no undo."""
        game = self.game
        if cursor == game.cursor or self.is_paused:
            return
        moved = game.at(cursor)
        how = {-1: ChangeKind.UNDO, 1: ChangeKind.REDO}.get(cursor - game.cursor, ChangeKind.JUMP)
        turn = None if how is ChangeKind.JUMP else game.turns[min(cursor, game.cursor)]
        if self.is_viewing:
            self._viewed = moved
            self._publish(how, turn)
        else:
            self._advance(self._timed().moved_to(cursor), how, turn)

    def deal(
        self,
        variant: Variant,
        number: int,
        kind: Kind = Kind.ANY,
        difficulty: str = "",
        day: date | None = None,
    ) -> None:
        """Give up the variant's game for another deal. `Dealer` is what warns the player first."""
        self._stop_clock()
        earlier = self.record_of(variant)
        record = self._open.lay_out(variant, number, kind, difficulty, day)
        self._take_up(record, [earlier.given_up()] if earlier and earlier.is_in_progress else [])
        self._publish(ChangeKind.DEAL, next(iter(record.game.turns), None))

    def switch_variant(self, variant: Variant) -> None:
        """Take up that variant's game where it was left."""
        is_shown = self.record_of(variant) is self.record and not self.is_viewing
        if is_shown and self._open.game_of(variant) is self.record:
            return
        self._stop_clock()
        how = ChangeKind.JUMP if self.record_of(variant) else ChangeKind.DEAL
        self._take_up(self._open.game_of(variant))
        self._publish(how, next(iter(self.game.turns), None) if how is ChangeKind.DEAL else None)

    def can_forget(self, variant: Variant) -> bool:
        record = self.record_of(variant)
        return bool(record and not record.is_in_progress and variant != self._open.variant)

    def forget(self, variant: Variant) -> None:
        """Take it off the recent variants. Its finished games stay in the statistics."""
        if self.can_forget(variant):
            self._open.close(variant)
            self.save()

    def open_side_game(self, game: Game, kind: Kind, number: int | str | None = None) -> None:
        """Play a typed position, or on from a review. No game in progress is disturbed."""
        self._stop_clock()
        self._take_up(GameRecord.begin(game, str(number) if number else None, kind))
        self._publish(ChangeKind.JUMP)

    def close_side_game(self) -> None:
        if self.is_side_game:
            self.switch_variant(self._open.variant)

    def resume_side_game(self) -> None:
        self._stop_clock()
        if self.side_record:
            self._take_up(self.side_record)
        self._publish(ChangeKind.JUMP)

    def view(
        self, game: Game, how: ChangeKind = ChangeKind.JUMP, *, is_practice: bool = False
    ) -> None:
        """Show any game, not to be played, until `stop_viewing`."""
        self._stop_clock()
        self._viewed, self._is_practice = game, is_practice
        self.set_paused(False)
        self._publish(how, game.turns[game.cursor - 1] if how is ChangeKind.TURN else None)

    def stop_viewing(self) -> None:
        if self.is_viewing:
            self._viewed = None
            self._publish(ChangeKind.JUMP)

    def adopt(self, resumed: Resumed) -> None:
        """Drop every game, unsaved, for those that the database now has open."""
        variant = None if resumed.games else self._open.variant
        self._open = OpenGames(self._settings, resumed.games, variant)
        self._take_up(self.record)
        self._publish(ChangeKind.JUMP)

    def note_aid(self, aid: Aid, record: GameRecord | None = None) -> None:
        """Mark the game being played, or another that is laid out, as aided."""
        record = record or self.record
        if (aided := record.aided(aid)).aids != record.aids:
            self._open.update(aided)
            self.recorded.emit((self.record,) if aided is self.record else (aided, self.record))

    def note_winnable(self) -> None:
        if not self.record.known_winnable:
            self._keep(self.record.proved_winnable())

    def note_proofs(self, proofs: Proofs) -> None:
        if proofs != self.record.proofs:
            self._keep(replace(self.record, proofs=proofs))

    def correct(self, entry: Entry) -> None:
        """Take over what saving a game has shown: that it is a replay, or aided."""
        if record := self._open.find(entry.id):
            self._open.update(replace(record, kind=entry.kind, aids=record.aids | entry.aids))
            if record.kind is not entry.kind and self.record.id == entry.id:
                self.found_replayed.emit()

    def take_closed(self) -> list[str]:
        """Hand over the ids of the games that have left the table, to be saved with `recorded`."""
        return self._open.take_closed()

    def set_paused(self, paused: bool) -> None:
        if paused != self.is_paused and not (paused and self.is_viewing):
            self.is_paused = paused
            self._regulate_clock()
            self.paused_changed.emit(paused)

    def set_attended(self, attended: bool) -> None:
        """Say whether the window is active. The clock runs only while it is."""
        self._is_attended = attended
        self._regulate_clock()

    def save(self) -> None:
        self._keep(self._timed())

    def _take_turn(self, turn: Callable[[Iterable[Face]], Game], *named: Face) -> bool:
        if not self.is_playable:
            return False
        revision = self._revision

        def retry(face: Face) -> None:
            if self._revision == revision:
                self._take_turn(turn, *named, face)

        try:
            game = turn(named)
        except IllegalMoveError as error:
            self.refused.emit(error.refusal)
            return False
        except CardNeededError as error:
            self.card_needed.emit(error, retry)
            return False
        if game is self.game:
            return False
        self._advance(self._timed().played(game), ChangeKind.TURN, game.turns[-1])
        return True

    def _timed(self) -> GameRecord:
        return self.record.timed(self.clock.seconds)

    def _keep(self, record: GameRecord, ended: Collection[GameRecord] = ()) -> None:
        for game in ended:
            self._open.update(game)
        self._open.show(record)
        self.recorded.emit((*ended, record))

    def _take_up(self, record: GameRecord, ended: Collection[GameRecord] = ()) -> None:
        self._viewed = None
        self.clock.reset(record.seconds)
        self._keep(record, ended)
        self.set_paused(False)

    def _advance(self, record: GameRecord, how: ChangeKind, turn: Turn | None) -> None:
        is_first_win = record.is_finished and not self.record.is_finished
        if is_first_win:
            self.clock.reset(record.seconds)
        self._keep(record)
        self._publish(how, turn)
        if is_first_win:
            self.won.emit(record)

    def _publish(self, how: ChangeKind, turn: Turn | None = None) -> None:
        self._revision += 1
        is_hinted = how is ChangeKind.TURN and turn is not None and self.expects(turn.action)
        self._expected, self._before_restart = {}, None
        self.is_stuck = is_stuck(self.position)
        self._regulate_clock()
        self.changed.emit(Change(how, turn, is_hinted))

    def _regulate_clock(self) -> None:
        can_go_on = self.is_playable and self.record.is_in_progress and not self.is_stuck
        if self._is_attended and can_go_on:
            self.clock.set_running(True)
        else:
            self._stop_clock()

    def _stop_clock(self) -> None:
        if self.clock.is_running:
            self.clock.set_running(False)
            self.save()
