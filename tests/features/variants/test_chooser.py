from PySide6.QtWidgets import QComboBox, QLabel

from streets_qt.engine import VARIANTS
from streets_qt.engine.moves import STOCK
from streets_qt.features.variants.difficulty import deal_counts
from streets_qt.features.variants.grid import VariantGrid
from tests.tables import TUNED


def groups(player):
    """The tiles that show, by their titles, under each heading."""
    player.app.archive.wait()
    grid, found = player.dialog.findChild(VariantGrid), {}
    for row, tile in enumerate(grid.tiles):
        if tile:
            found[next(reversed(found))][grid.item(row).text()] = tile
        else:
            found[grid.item(row).text()] = {}
    return found


def rows(player):
    """What is said of each variant that shows, by its title."""
    return {title: tile.about for each in groups(player).values() for title, tile in each.items()}


def search(player, text):
    player.press("Ctrl+L")
    player.type(text)


def switch(player, text):
    search(player, text)
    player.press("Return")
    player.assert_table_shows_model()
    return player.fact("variant"), player.fact("moves")


def test_each_variant_has_a_difference_and_the_players_record(player):
    player.click(STOCK)
    player.press("Ctrl+N")
    player.push("Give Up")
    player.click(STOCK)
    player.choose("variants")
    listed = rows(player)
    assert set(listed) == {variant.title for variant in VARIANTS.values()}
    assert len(set(listed.values())) == len(VARIANTS)
    assert listed["Streets"].endswith("You have won 0 of 1 game. A game is in progress.")
    assert groups(player)["Your games"]["Streets"].record == "Won 0 of 1"
    assert player.dialog.findChild(QLabel, "about").text() == f"Streets. {listed['Streets']}"
    assert "You have won" not in listed["Forty Thieves"]
    assert all("of deals can be won" in listed[variant.title] for variant in TUNED)
    assert all(sum(deal_counts(variant)) >= 500 for variant in TUNED)


def test_each_variant_keeps_its_game_through_switches_and_a_relaunch(player):
    player.click(STOCK)
    assert switch(player, "sixty") == ("Sixty Thieves", "0 moves")
    player.click(STOCK)
    player.click(STOCK)
    player.relaunch()
    assert (player.fact("variant"), player.fact("moves")) == ("Sixty Thieves", "2 moves")
    assert switch(player, "streets") == ("Streets", "1 move")
    assert player.record_of("streets") == player.record_of("sixty-thieves") == (0, 0)


def test_main_games_come_first_then_favourites_then_recent_ones(player):
    search(player, "zebra")
    player.push("Favourite")
    player.push("Cancel")
    switch(player, "lucas")
    switch(player, "deuces")
    player.relaunch()
    player.choose("variants")
    first = ["Streets", "Forty Thieves", "Klondike", "Klondike by Threes"]
    assert list(groups(player)["Your games"]) == [*first, "Zebra ★", "Deuces", "Lucas"]
    assert sum(map(len, list(groups(player).values())[1:])) == len(VARIANTS)


def test_search_knows_other_names_and_the_arrows_work_while_typing(player):
    search(player, "NAPOLEON st helena")
    assert list(rows(player)) == ["Forty Thieves"]
    player.press("Ctrl+A")
    player.type("rail")
    assert list(rows(player)) == ["Double Rail", "Single Rail", "Triple Rail"]
    player.press("Right")
    player.press("Return")
    assert player.fact("variant") == "Single Rail"


def test_with_nothing_found_nothing_is_played(player):
    search(player, "spider")
    player.press("Return")
    assert (rows(player), player.fact("variant")) == ({}, "Streets")


def test_filters_choose_by_decks_and_by_hardness(player):
    player.choose("variants")
    _, decks, hardness = player.dialog.findChildren(QComboBox)
    decks.setCurrentText("3 decks")
    three = {variant.title for variant in VARIANTS.values() if variant.decks == 3}
    assert set(rows(player)) == three
    hardness.setCurrentText("Easy")
    assert set() < set(rows(player)) < three
    assert all(" Easy: " in about for about in rows(player).values())


def test_rules_can_be_read_before_choosing(player):
    player.press("Ctrl+L")
    player.press("Right")
    player.push("Rules")
    assert player.dialog.windowTitle() == "Rules of Forty Thieves"
    player.push("Close")
    player.push("Cancel")
    assert player.fact("variant") == "Streets"


def test_filter_by_family_sets_apart_klondikes_and_games_with_no_stock(player):
    player.choose("variants")
    family = player.dialog.findChild(QComboBox)
    family.setCurrentText("Like Klondike")
    listed = rows(player)
    assert {"Klondike", "Trigon", "Eastcliff"} <= set(listed) and "Streets" not in listed
    assert listed["Klondike by Threes"].startswith("Like Klondike. A draw turns 3 card")
    family.setCurrentText("No stock")
    assert len(rows(player)) == 7 and "Beleaguered Castle" in rows(player)


def test_the_arrows_go_round_the_grid_and_pass_over_headings(player):
    player.window.resize(800, 600)
    player.choose("variants")
    grid, titles = player.dialog.findChild(VariantGrid), []
    for key in ("Down", "Right", "Up"):
        player.press(key)
        titles.append(grid.variant.title)
    assert titles == ["Ali Baba", "Big Courtyard", "Forty Thieves"]
    tiles = (grid.item(row) for row, tile in enumerate(grid.tiles) if tile)
    assert sum(grid.viewport().rect().contains(grid.visualItemRect(each)) for each in tiles) >= 12
