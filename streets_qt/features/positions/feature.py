"""Bringing a position or a game: typed, pasted or from a file."""

from functools import partial
from pathlib import Path
from stat import S_ISREG

from PySide6.QtGui import QGuiApplication

from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.games import read_game
from streets_qt.engine.text.kpat import RulesNeededError, is_kpat_game, is_past_the_deal
from streets_qt.engine.text.lines import decode, read_limited
from streets_qt.features.positions.copying import Copying
from streets_qt.features.positions.editor import DRAFT, LONGEST_DRAFT, PositionEditor
from streets_qt.features.positions.side_games import SideGames
from streets_qt.translation import as_sentence
from streets_qt.ui.dialogs import ask_for_file, open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import StandardKey


class PositionsFeature(Feature):
    """A text with no faults is played at once. One with faults goes to the editor."""

    def set_up(self) -> None:
        bring = self.menus.positions.add_submenu(self.tr("Br&ing a Game"))
        bring.add("type", self.tr("&Enter a Position…"), self._type, "Ctrl+T")
        bring.add("paste", self.tr("&Paste"), self._paste, StandardKey.Paste)
        bring.add("open", self.tr("&Open…"), self._open, StandardKey.Open)
        Copying(self.window, self.session)
        self.side_games = SideGames(self.window, self.session)

    def _type(self) -> None:
        """Go on with the text last typed, so that closing the editor loses nothing."""
        self._edit(self.settings.get(DRAFT))

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if not text.strip():
            self.messages.say(self.tr("There is no text to paste."))
            return
        self._take_pasted(text)

    def _take_pasted(self, text: str) -> None:
        try:
            self._take(decode(text))
        except PositionError as error:
            refusal = self.tr("The text could not be pasted. {why}")
            self._refuse(refusal.format(why=as_sentence(error.faults[0])))

    def _open(self) -> None:
        filters = self.tr("Positions and games (*.txt *.kpat *.xml);;All files (*)")
        ask_for_file(self.window, self.tr("Open a Position or a Game"), filters, self._open_file)

    def _open_file(self, path: Path) -> None:
        refusal = self.tr("“{file}” could not be opened. {why}")
        try:
            if S_ISREG(path.stat().st_mode):
                self._take(decode(read_limited(path)))
                return
            why = self.tr("It is not an ordinary file.")
        except PositionError as error:
            why = as_sentence(error.faults[0])
        except OSError as error:
            why = f"{error.strerror}."
        self._refuse(refusal.format(file=path.name, why=why))

    def _take(self, text: str) -> None:
        self.messages.withdraw("position")
        try:
            game = read_game(text)
        except RulesNeededError as need:
            self._ask_for_rules(need, text)
        except PositionError:
            # Prose of any length may be pasted by mistake, and the editor checks at every key.
            if len(text) > LONGEST_DRAFT or is_kpat_game(text):
                raise
            self._edit(text)
        else:
            self.side_games.open_game(game)
            if is_kpat_game(text) and is_past_the_deal(game.opening, text):
                late = self.tr(
                    "KPat allowed a move that these rules do not, so the game begins after it."
                )
                self.messages.notify("position", late)

    def _ask_for_rules(self, need: RulesNeededError, text: str) -> None:
        question = self.tr(
            "KPat does not save the options of {game}. "
            "Choose the rules that you played, if they are here."
        )
        offers = [
            self.offer(each.title, partial(self._take_pasted, f"variant: {each.name}\n{text}"))
            for each in need.choices
        ]
        self.messages.notify("position", question.format(game=need.title), offers)

    def _edit(self, text: str) -> None:
        editor = PositionEditor(text, self.model.variant, self.settings, self.window)
        editor.chosen.connect(self.side_games.open_game)
        open_dialog(editor)

    def _refuse(self, text: str) -> None:
        self.messages.notify("position", text, warning=True)
