import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from streets_qt.engine.moves import STOCK, column
from streets_qt.features.preferences.decks import painter
from streets_qt.features.preferences.decks.catalogue import installed_decks, title_of
from streets_qt.features.preferences.feature import PreferencesFeature
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.table_settings import DECK
from streets_qt.ui.widgets import Paragraph
from tests.features.preferences.decks.svg_decks import colour_of, deck_text, written
from tests.ui.table import probe

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it goes by XDG_DATA_DIRS")


@pytest.fixture
def system():
    """A system with a deck of KDE's and two of Aisleriot's, of which one is incomplete."""
    share = Path(os.environ["XDG_DATA_DIRS"])
    written(share / "carddecks/svg-plain/cards.svgz", deck_text())
    written(
        share / "carddecks/svg-plain/index.desktop", "[KDE Backdeck]\nName=100%\nSVG=cards.svgz"
    )
    written(share / "aisleriot/cards/tall_one.svgz", deck_text("{suit}_{rank}", height=170))
    written(share / "aisleriot/cards/half.svgz", deck_text("{suit}_{rank}", without=["club_1"]))
    return share


def library(player):
    return player.app.feature(PreferencesFeature).decks


def listed(player):
    decks = player.dialog.findChild(QListWidget)
    return {decks.item(row).text().split("\n")[0]: decks.item(row) for row in range(decks.count())}


def pick(player, title):
    decks = player.dialog.findChild(QListWidget)
    decks.scrollToItem(item := listed(player)[title])
    place = decks.visualItemRect(item).center()
    QTest.mouseClick(decks.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.wait_until(lambda: not library(player).awaited)


def add(player, path):
    player.push("Add from a File…")
    player.name_file(path)
    player.wait_until(lambda: not library(player).awaited)


def note(player):
    return player.dialog.findChild(Paragraph).text()


def shape_if_made_up(player):
    """The cards' height over their width, if column 1 ends in a card of a made-up deck."""
    player.table.table_scene.settle()
    card = player.model.position.columns[0][-1]
    place = probe.item_rect(player.table, card)
    colour = player.table.grab().toImage().pixelColor(place.center().toPoint()).name()
    return round(place.height() / place.width(), 1) if colour == colour_of(card.face) else None


@on_linux
def test_installed_decks_are_listed_by_their_titles(system):
    assert [(each.title, each.maker) for each in installed_decks()] == [
        ("100%", "KDE"),
        ("Half", "Aisleriot"),
        ("Tall One", "Aisleriot"),
    ]


def test_a_name_that_is_not_utf_8_still_gives_a_title(tmp_path):
    assert title_of(tmp_path / "sch\udcf6n.svg") == "Sch?N"


@on_linux
def test_an_installed_deck_is_previewed_and_played_with_and_outlasts_its_package(system, player):
    player.open_preferences("Decks")
    player.wait_until(lambda: len(library(player).previews) == 3)
    assert sorted(map(len, library(player).previews.values())) == [0, 3, 3]
    pick(player, "Tall One")
    assert shape_if_made_up(player) == 1.7
    (system / "aisleriot/cards/tall_one.svgz").unlink()
    player.relaunch()
    player.drag(column(1), column(7))
    assert (shape_if_made_up(player), player.fact("moves")) == (1.7, "1 move")
    player.open_preferences("Decks")
    assert listed(player)["Tall One"].isSelected()
    pick(player, "Built-in")
    assert (shape_if_made_up(player), list((player.data_dir / "decks").iterdir())) == (None, [])


def test_an_added_deck_outlasts_its_file_until_it_is_removed(player, tmp_path):
    player.open_preferences("Decks")
    add(player, svg := written(tmp_path / "my_own.svg", deck_text()))
    svg.unlink()
    pick(player, "Built-in")
    assert not player.buttons()["Remove"].isEnabled()
    pick(player, "My Own")
    assert shape_if_made_up(player) == 1.5
    player.push("Remove")
    assert (list(listed(player)), shape_if_made_up(player)) == (["Built-in"], None)


def test_a_refusal_names_the_file_and_the_cause_in_the_players_language(player, tmp_path):
    player.settings.set(LANGUAGE, "de")
    player.settle()
    player.open_preferences("Kartenblätter")
    library(player).add(written(tmp_path / "half.svg", deck_text(without=["1_club"])))
    player.wait_until(lambda: not library(player).awaited)
    assert "half.svg" in note(player) and "unvollständig" in note(player) and "A♣" in note(player)
    assert len(listed(player)) == 1


@pytest.mark.slow
def test_a_deck_that_would_take_for_ever_is_given_up(player, tmp_path, monkeypatch):
    monkeypatch.setattr(painter, "_SECONDS_A_CARD", 3)
    levels = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 9 + "</g>" for n in range(12))
    defs = f'<defs><rect id="n0" width="9" height="9"/>{levels}</defs>'
    text = deck_text(extra=defs, within={"1_club": '<use href="#n12"/>'})
    player.open_preferences("Decks")
    add(player, written(tmp_path / "endless.svg", text))
    assert note(player).startswith("“endless.svg” cannot be used.")
    assert not (player.data_dir / "decks").exists()


def test_with_its_pictures_damaged_the_game_goes_on_with_the_built_in_deck(player):
    written(player.data_dir / "decks/added-1.zip", "no zip")
    player.settings.set(DECK, "added-1.zip")
    player.relaunch()
    assert player.banner("deck").startswith("Your deck could not be read")
    player.assert_table_shows_model()
    player.open_preferences("Decks")
    pick(player, "added-1.zip")
    assert "It is damaged" in note(player) and player.buttons()["Remove"].isEnabled()


@pytest.mark.parametrize(("x", "way"), [(5, 1), (80, -1)])
def test_the_waste_fans_the_way_that_shows_the_decks_index(player, tmp_path, x, way):
    index = {"3_club": f'<rect x="{x}" y="5" width="15" height="15" fill="white"/>'}
    player.open_preferences("Decks")
    add(player, written(tmp_path / "deck.svg", deck_text(within=index)))
    player.push("Close")
    for _ in range(3):
        player.click(STOCK)
    *_, covered, top = (probe.item_rect(player.table, card) for card in player.model.position.waste)
    assert way * (top.x() - covered.x()) > 0
    assert probe.item_rect(player.table, player.model.position.stock[-1]).right() < top.x()
