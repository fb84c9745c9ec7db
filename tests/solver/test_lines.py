"""Shortening a line, and rejoining one."""

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.engine.actions import actions
from streets_qt.engine.moves import DRAW, Zone
from streets_qt.solver import packing
from streets_qt.solver.lines import rejoin, shorten
from streets_qt.solver.searches import depth_first_search
from tests.solver.examples import each_variant, positions_along, wins
from tests.tables import moves, table


def shortened(position, text):
    packed = [packing.pack_action(*each) for each in actions(position, moves(text))]
    return packing.unpack_line(position, shorten(position, packed, lambda: False))


def test_going_to_and_fro_is_left_out():
    position = table("1: TH 9S / 2: TD / 3: KC 8H")
    assert shortened(position, "1-2 2-1 3-1") == moves("3-1")


def test_card_is_not_parked_when_it_can_go_straight():
    position = table("1: KC 9S / 2: TD")
    assert shortened(position, "1-3 3-2") == moves("1-2")


@each_variant
def test_line_never_comes_back_to_a_position(variant):
    for win in wins(variant):
        along = positions_along(*win)
        assert len(set(along)) == len(along)


def test_cards_of_a_stock_that_goes_round_are_played_as_they_go_by():
    def draws(line):
        return line.count(DRAW)

    unedited = edited = 0
    for opening, line in wins(VARIANTS["klondike"]):
        search = depth_first_search(opening, 100_000)
        search.run(100_000)
        if search.is_won:
            found = search.winning_line()
            unedited += draws(packing.unpack_win(opening, found))
            edited += draws(packing.unpack_win(opening, shorten(opening, found, lambda: False)))
        assert draws(line) < 5 * len(opening.stock)
    assert 0 < edited < unedited / 2


@pytest.mark.parametrize("name", ["klondike", "klondike-by-threes"])
def test_line_is_rejoined_after_a_draw_too_many(name):
    opening, line = wins(VARIANTS[name])[0]
    astray = opening.after_line(moves("d") * 7)
    assert astray.after_line(rejoin(astray, opening, line)).is_won


def test_line_is_rejoined_after_a_move_that_can_be_taken_back():
    rejoined = 0
    opening, line = wins(STREETS)[0]
    for made, position in list(enumerate(positions_along(opening, line)))[::20]:
        for move in position.legal_moves():
            after = position.after(move)
            is_among_columns = move.source.zone is move.target.zone is Zone.COLUMN
            if is_among_columns and position in map(after.after, after.legal_moves()):
                assert after.after_line(rejoin(after, position, line[made:])).is_won
                rejoined += 1
    assert rejoined > 2


def test_line_of_another_game_is_not_rejoined():
    (opening, line), (other, _), *_ = wins(STREETS)
    assert rejoin(other, opening, line) is None
    assert rejoin(wins(FORTY_THIEVES)[0][0], opening, line) is None
