from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QPalette
from PySide6.QtTest import QTest

from streets_qt.cli import main
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.features.statistics import words
from streets_qt.model import clock
from streets_qt.ui.tile import Colours
from tests.records import endgame, lost, won


def spoken(widget, text=QAccessible.Text.Name):
    return QAccessible.queryAccessibleInterface(widget).text(text)


def row(table, number):
    model = table.model()
    return [model.index(number, column).data() for column in range(model.columnCount())]


def test_a_win_by_mouse_is_in_the_statistics_after_a_restart(player, statistics):
    player.set_up(endgame())
    player.play(DRAW)
    player.play(DRAW)
    player.relaunch()
    overview = statistics().overview
    assert spoken(overview.played) == "Played: 1. 1 won, 0 lost"
    assert row(overview.wins, 0)[:2] == ["Clean wins", "1"]


def test_with_no_games_it_says_how_games_count(statistics):
    empty = statistics().empty
    assert empty.isVisible() and "give it up for another deal" in empty.advice.text()
    assert not empty.show_all.isVisible()


def test_an_empty_selection_leads_to_the_other_games(player, statistics, settle):
    dialog = statistics(won("maria"))
    assert dialog.empty.heading.text() == "No finished games match"
    player.push("Show All Games")
    settle()
    assert dialog.overview.isVisible()


def test_a_screen_reader_hears_every_figure_and_both_charts(statistics):
    overview = statistics(lost(most_home=20, kind=Kind.DAILY), lost(), won(), won()).overview
    assert spoken(overview.rate) == "Win rate: 50%. 95% interval: 15% – 85%"
    assert spoken(overview.streak) == "Current streak: 2. Best streak: 2"
    assert spoken(overview.winnable) == "Losses known winnable: 1. of 2 lost"
    description = QAccessible.Text.Description
    assert "After game 3: 33%" in spoken(overview.trend, description)
    assert "16 to 23 cards: 1 game" in spoken(overview.home, description)
    assert "Every card: 2 game" in spoken(overview.home, description)


def test_filters_choose_the_variant_the_period_and_the_kind_of_deal(statistics, settle):
    old = datetime.now().astimezone() - timedelta(days=7)
    games = lost(now=old), won(kind=Kind.DAILY), lost(), won("maria"), won(kind=Kind.REPLAYED)
    dialog = statistics(*games)
    filters, played = dialog.filters, []
    for box, choice in (
        (filters.variant, "All"),
        (filters.period, "Last 7"),
        (filters.kind, "Random"),
        (filters.kind, "Replayed"),
    ):
        box.setCurrentIndex(box.findText(choice, Qt.MatchFlag.MatchStartsWith))
        settle()
        played.append(spoken(dialog.overview.played).partition(". ")[2])
    assert played == ["2 won, 2 lost", "2 won, 1 lost", "1 won, 1 lost", "1 won, 0 lost"]
    assert "shown apart" in dialog.message.text()


def test_each_variant_that_was_played_has_a_row_that_opens_its_overview(player, statistics):
    dialog = statistics(won(), lost("forty-thieves"))
    table = dialog.variants.table
    assert row(table, 2)[:5] == ["All variants", "2", "1", "1", "50%"]
    dialog.tabs.setCurrentWidget(dialog.variants)
    table.selectRow(1)
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert dialog.overview.isVisible()
    assert spoken(dialog.overview.played) == "Played: 1. 0 won, 1 lost"


def test_the_open_dialog_follows_the_coachs_analysis(player, statistics, settle):
    record = lost(deal=None)
    overview = statistics(record).overview
    player.app.archive.note_winnable(record.id)
    settle()
    assert spoken(overview.winnable).startswith("Losses known winnable: 1.")


@pytest.mark.parametrize(("paper", "text"), [("white", "black"), ("#1f2124", "#e9eaec")])
def test_the_marks_are_painted_where_the_figures_say_in_light_and_dark(statistics, paper, text):
    dialog = statistics(won(), lost(most_home=20))
    palette = dialog.palette()
    palette.setColor(QPalette.ColorRole.Base, QColor(paper))
    palette.setColor(QPalette.ColorRole.Text, QColor(text))
    dialog.setPalette(palette)
    colours, home, trend = Colours.of(palette), dialog.overview.home, dialog.overview.trend

    def colour(chart, x, y):
        return chart.grab().toImage().pixelColor(chart.point(x, y).toPoint())

    assert [colour(home, x, 0.5) for x in (2.5, 6.5, 13.5)] == [
        colours.lost,
        colours.paper,
        colours.won,
    ]
    assert colour(trend, 2, 0.5) == colours.won
    assert abs(colours.won.lightness() - colours.paper.lightness()) > 100


def test_it_fits_a_screen_of_800_by_600(player, statistics):
    player.window.resize(800, 600)
    dialog = statistics(won(aids=frozenset(Aid)))
    assert dialog.width() <= 790 and dialog.height() <= 560


def test_a_rate_is_never_rounded_to_all_or_nothing():
    assert [words.percent(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_house_rules_with_one_title_are_told_apart_everywhere(player, statistics, settle, capsys):
    games = [lost(house_rules({"columns": n, "passes": 2}, "Mine")) for n in (9, 11)]
    dialog = statistics(*games, lost(house_rules({"columns": 12}, "Streets")))
    titles = ["Mine (columns=11)", "Mine (columns=9)"]

    def mine(texts):
        return sorted(text for text in texts if text.startswith("Mine"))

    box = dialog.filters.variant
    assert mine(map(box.itemText, range(box.count()))) == titles
    assert box.currentText() == "Streets"
    assert box.findText("Streets (columns=12", Qt.MatchFlag.MatchStartsWith) > 0
    assert mine(row(dialog.variants.table, n)[0] for n in range(3)) == titles
    box.setCurrentIndex(0)
    dialog.tabs.setCurrentWidget(dialog.history)
    settle()
    assert mine(row(dialog.history.table, n)[2] for n in range(3)) == titles
    main(["stats", "--data-dir", str(player.data_dir)])
    printed = capsys.readouterr().out
    assert all(title in printed for title in titles)
    box.setCurrentText(titles[1])
    player.push("Reset…")
    assert titles[1] in player.dialog.text()


def test_todays_figures_move_on_at_midnight(player, statistics, settle, monkeypatch):
    monkeypatch.setattr(clock, "_LOOK_AT_DATE_MS", 1)
    record = won()
    today = [record.ended_at.date()]
    for module in "model.clock", "features.statistics.filters":
        monkeypatch.setattr(f"streets_qt.{module}.local_date", lambda: today[0])
    dialog = statistics(record)
    dialog.filters.period.setCurrentText("Today")
    settle()
    assert dialog.overview.isVisible()
    today[0] += timedelta(1)
    player.wait_until(dialog.empty.isVisible)
