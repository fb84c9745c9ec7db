import pytest

from streets_qt.engine import VARIANTS
from streets_qt.engine.variants import Scoring
from streets_qt.features.statistics.history import COLUMNS
from streets_qt.model.settings import scoring_key
from streets_qt.storage.history import Order
from tests.records import lost, with_aces_home

VEGAS = "vegas-klondike"


@pytest.fixture
def dialog(statistics, settle):
    games = [(VEGAS, 1), (VEGAS, 4), ("casino-klondike", 0), ("klondike", 3), ("klondike", 2)]
    dialog = statistics(lost(), *(with_aces_home(*each).given_up() for each in games))
    dialog.tabs.setCurrentWidget(dialog.score)
    settle()
    return dialog


def show(dialog, settle, variant):
    dialog.filters.choose_variant(variant)
    settle()
    return dialog.score


def test_a_variant_without_a_score_says_where_to_choose_one(dialog):
    assert dialog.score.note.isVisible() and "Preferences" in dialog.score.note.text()


def test_vegas_has_a_running_balance_and_standard_has_none(dialog, settle):
    page = show(dialog, settle, VEGAS).one
    assert page.balance.accessibleName().startswith("Balance: −$79. of 2 finished game")
    assert page.dollars.balances == {0: 0, 1: -47, 2: -79}
    page = show(dialog, settle, "klondike").one
    assert page.best.accessibleName().startswith("Best score: 30.")
    assert page.mean.accessibleName().startswith("Mean score: 25.")
    assert not (page.balance.isVisible() or page.dollars.isVisible())


def test_all_variants_are_listed_by_their_own_scoring_with_the_total_balance(dialog, settle):
    table = show(dialog, settle, None).table
    assert [[table.item(row, column).text() for column in range(5)] for row in range(4)] == [
        ["Klondike", "2", "30", "25", "–"],
        ["Casino Klondike", "1", "−$52", "−$52", "−$52"],
        ["Vegas Klondike", "2", "−$32", "−$40", "−$79"],
        ["Total", "5", "–", "–", "−$131"],
    ]


def test_history_shows_the_chosen_score_of_games_that_were_played_under_another(
    player, dialog, settle
):
    page, column = dialog.history, COLUMNS.index(Order.SCORE)
    dialog.tabs.setCurrentWidget(page)
    settle()
    assert page.table.isColumnHidden(column)
    player.settings.set(scoring_key(VARIANTS["klondike"]), Scoring.VEGAS)
    show(dialog, settle, "klondike")
    assert not page.table.isColumnHidden(column)
    assert [page.model.index(row, column).data() for row in range(2)] == ["−$42", "−$37"]
