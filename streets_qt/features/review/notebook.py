"""The variations and bookmarks of the game under review."""

from collections.abc import Callable, Iterable
from functools import partial

from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord
from streets_qt.engine.variations import Branch, KeptLine, branch_of
from streets_qt.model.archive import Archive
from streets_qt.storage.variations import drop_line, keep_line, kept_lines


class Notebook:
    """Its `branches` are in the order of the game. Each change is saved at once."""

    def __init__(self, record: GameRecord, archive: Archive, changed: Callable[[], None]) -> None:
        self.branches: list[Branch] = []
        self._id, self._game = record.id, record.line
        self._archive = archive
        self._changed = changed
        archive.ask(partial(kept_lines, game_id=record.id)).then(self._add)

    def keep_variation(self, game: Game) -> None:
        """A variation takes the place of any that it goes on from."""
        line = KeptLine.to_cursor(game)
        if not any(each.line.goes_on_from(line) for each in self.branches):
            shorter = [each.line for each in self.branches if line.goes_on_from(each.line)]
            self._keep(line)
            for each in shorter:
                self.drop(each)

    def has_bookmark(self, game: Game) -> bool:
        bookmark = KeptLine.to_cursor(game, is_bookmark=True)
        return any(each.line == bookmark for each in self.branches)

    def switch_bookmark(self, game: Game) -> None:
        bookmark = KeptLine.to_cursor(game, is_bookmark=True)
        (self.drop if self.has_bookmark(game) else self._keep)(bookmark)

    def drop(self, line: KeptLine) -> None:
        self._archive.keep(partial(drop_line, game_id=self._id, line=line))
        self.branches = [each for each in self.branches if each.line != line]
        self._changed()

    def _keep(self, line: KeptLine) -> None:
        self._archive.keep(partial(keep_line, game_id=self._id, line=line))
        self._add([line])

    def _add(self, lines: Iterable[KeptLine]) -> None:
        known = {each.line for each in self.branches}
        added = filter(None, (branch_of(self._game, line) for line in lines if line not in known))
        self.branches = sorted([*self.branches, *added], key=lambda each: each.fork)
        self._changed()
