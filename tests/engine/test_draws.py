from dataclasses import replace
from itertools import accumulate
from math import ceil

import pytest

from streets_qt.engine import VARIANTS, Position, deal
from streets_qt.engine.draws import drawn_to, is_free_draw, with_fewest_draws
from streets_qt.engine.moves import DRAW
from streets_qt.engine.text.house_rules import house_rules
from tests.coach.games import second_pass
from tests.tables import moves


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_draw_is_free_just_where_further_draws_bring_the_position_back(draw):
    opening = deal(house_rules(VARIANTS["klondike"].differences | {"draw": draw}), 1)
    for drawn in range(len(opening.stock) + 1):
        cards = opening.stock[::-1]
        position = replace(opening, waste=cards[:drawn], stock=cards[drawn:][::-1])
        _, *later = accumulate([DRAW] * 60, Position.after, initial=position)
        assert is_free_draw(position) == any(each.waste == position.waste for each in later)


def test_no_draw_is_free_where_the_passes_are_counted():
    assert not is_free_draw(deal(VARIANTS["casino-klondike"], 1))


def test_card_is_drawn_to_only_if_the_player_has_seen_it():
    position, line = second_pass("2C 3C 4C 2S 3S 7H"), moves("d d w-2 7-2")
    assert str(drawn_to(position, line)) == "7H"
    assert drawn_to(replace(position, pass_number=1), line) is None


def test_line_draws_no_further_than_to_its_card():
    position = second_pass("2S 3S 7H", waste="2C 3C 4C")
    round_trip = "d " * (ceil(len(position.stock) / 3) + 1)
    line = moves(f"{round_trip} d d w-2 7-2")
    assert position.after_line(line).face_down[6] == 0
    assert with_fewest_draws(position, line) == moves("d w-2 7-2")
