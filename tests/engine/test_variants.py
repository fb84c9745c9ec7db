from dataclasses import replace

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, deal
from tests.engine.small_games import with_new_rule
from tests.tables import holds_every_card_once


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("name", ""),
        ("name", "../streets"),
        ("title", " "),
        ("columns", 0),
        ("columns", 17),
        ("columns", 2.0),
        ("columns", True),
        ("depth", 0),
        ("depth", 10),
        ("face_down", -1),
        ("face_down", 4),
        ("passes", 0),
        ("passes", 10),
        ("building", "same-suit"),
        ("runs_move_whole", "no"),
        ("takes_back", 1),
        ("auto_lift", "safe"),
    ],
)
def test_value_that_makes_no_game_is_refused_by_name(option, value):
    with pytest.raises(ValueError, match=f"^{option} must be .*, not {value!r}$"):
        replace(FORTY_THIEVES, **{option: value})


def test_deal_may_take_every_card_but_no_more():
    assert holds_every_card_once(deal(replace(FORTY_THIEVES, columns=13, depth=8), 1))
    with pytest.raises(ValueError, match="columns and depth deal 105 cards"):
        replace(FORTY_THIEVES, columns=15, depth=7)


def test_variant_uses_only_the_options_that_it_changes():
    assert FORTY_THIEVES.uses_only()
    assert STREETS.uses_only("takes_back") and not STREETS.uses_only("passes")
    assert not with_new_rule(STREETS).uses_only("takes_back")
