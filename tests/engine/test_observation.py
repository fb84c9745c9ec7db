import pytest

from streets_qt.engine import VARIANTS, Move, Observation, deal, read_position, write_position
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.moves import WASTE, column
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.rows import dump_game, load_game
from tests.tables import (
    each_kind_of_variant,
    faces,
    holds_every_card_once,
    moves,
    pile_text,
    play,
    table,
    with_unseen_cards_shuffled,
)


def seen(position):
    return Observation(position).position


@each_kind_of_variant
def test_order_of_the_unseen_cards_leaves_no_trace(variant):
    position = deal(variant, 5).after_line(moves("d d d"))
    other = with_unseen_cards_shuffled(position, 1)
    assert other != position
    assert Observation(other) == Observation(position)
    assert Observation(read_position(write_position(other))) == Observation(position)
    assert Observation(read_position(write_position(seen(other)))) == Observation(position)
    assert holds_every_card_once(seen(position))


def test_observation_is_written_with_question_marks():
    position = seen(table("waste: 5C / 1: (3D) (AS) 7D", "emperor"))
    texts = [pile_text(position, label) for label in ("stock", "waste", 1)]
    assert texts == ["?", "5C", "(?) (?) 7D"]


def test_stock_is_known_on_the_second_pass():
    position = table("pass: 2 / stock: 5C 9D", "forty-and-eight")
    assert not seen(position).unknown
    assert write_position(seen(position)) == write_position(position)


def test_card_that_nobody_has_named_is_never_written_as_a_real_one():
    position = seen(table("waste: 5C / 1: (3D) 7D", "emperor")).after_line(moves("d 1-2"))
    assert (pile_text(position, "waste"), pile_text(position, 1)) == ("5C ?", "?")


def test_turn_asks_for_each_unknown_card_as_it_turns_up_and_keeps_the_answers():
    game = Game(seen(table("waste: 9H 9H / 1: (3D) 2C", "emperor")))
    for named, pile in [("", WASTE), ("AC", column(0))]:
        with pytest.raises(CardNeededError) as caught:
            game.play(Move.parse("d"), AutoLift.ALL, named=faces(named))
        assert caught.value.pile == pile
        assert set(faces("9H 2C")) & caught.value.choices == set(faces("2C"))
    game = play(game, "d", AutoLift.ALL, named=faces("AC KS"))
    for position in (game.position, load_game(dump_game(game)).position):
        assert (pile_text(position, "foundations"), pile_text(position, 1)) == ("2C", "KS")
        assert holds_every_card_once(position)


def test_card_cannot_be_named_when_both_twins_have_been_seen():
    game = Game(seen(table("waste: 9H 9H")))
    with pytest.raises(ValueError, match="every 9H has been seen"):
        play(game, "d", AutoLift.OFF, named=faces("9H"))


def test_by_threes_the_covered_cards_of_a_draw_are_known_and_no_others():
    text = write_position(deal(VARIANTS["klondike-by-threes"], 1))

    def after_a_draw(old="", new=""):
        return Observation(read_position(text.replace(old, new)).after(Move.parse("d")))

    known = after_a_draw()
    assert pile_text(known.position, "waste") == "4H AC 4D"
    assert (pile_text(known.position, "stock"), len(known.position.unknown)) == ("?", 21 + 21)
    assert after_a_draw("4H AC 4D 7S", "AC 4H 4D 7S") != known
    assert after_a_draw("4H AC 4D 7S", "7S AC 4D 4H") != known
    assert after_a_draw("4D 7S 3S TD", "4D TD 7S 3S") == known


def test_after_a_pass_by_threes_the_whole_stock_is_known():
    dealt = deal(VARIANTS["klondike-by-threes"], 1)
    again = seen(dealt.after_line([Move.parse("d")] * 9))
    assert (pile_text(again, "stock"), len(again.unknown)) == (pile_text(dealt, "stock"), 21)
