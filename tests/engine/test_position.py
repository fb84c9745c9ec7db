import pickle

import pytest

from streets_qt.engine import IllegalMoveError, Move
from streets_qt.engine.refusals import Refused
from tests.tables import TUNED, moves, pile_text, table


def legal(position):
    return set(map(str, position.legal_moves()))


def variants_allowing(move, text):
    return {each.name for each in TUNED if move in legal(table(text, each.name))}


def test_each_variant_builds_down_on_its_own_choice_of_suits():
    same_suit = {"forty-thieves", "josephine", "limited", "forty-and-eight"}
    assert variants_allowing("1-2", "1: 8H / 2: 9H") == same_suit
    assert variants_allowing("1-2", "1: 8H / 2: 9S") == {each.name for each in TUNED} - same_suit
    assert variants_allowing("1-2", "1: 8H / 2: 9D") == {"indian"}


@pytest.mark.parametrize("text", ["1: 9H / 2: 8{}", "1: 7H / 2: 9{}", "1: KH / 2: A{}"])
def test_no_variant_builds_up_over_a_gap_or_round_the_corner(text):
    assert not any(variants_allowing("1-2", text.format(suit)) for suit in "HSD")


def test_any_card_fills_an_empty_column():
    assert variants_allowing("w-2", "waste: 5C") == {each.name for each in TUNED}


def test_only_some_variants_move_a_run_whole():
    assert variants_allowing("1-2x2", "1: 9H 8H") == {"josephine"}
    assert variants_allowing("1-2x2", "1: 9S 8H") == {"number-ten", "rank-and-file"}


def test_only_streets_and_emperor_take_back():
    assert variants_allowing("3S-1", "foundations: 3S") == {"streets", "emperor"}


def test_run_that_moves_whole_keeps_its_order():
    position = table("1: KD 9H 8H 7H / 2: TH", "josephine").after(Move.parse("1-2x3"))
    assert (pile_text(position, 1), pile_text(position, 2)) == ("KD", "TH 9H 8H 7H")


def test_a_suit_has_two_foundations_each_built_up_from_its_ace():
    position = table("1: 2S 2S AS AS / 2: 3S").after_line(moves("1-f 1-f 1-f 2-f"))
    assert pile_text(position, "foundations") == "3S AS"
    assert pile_text(position.after_line(moves("1-f 2S-1")), "foundations") == "3S AS"


def test_draw_turns_one_card_onto_the_waste():
    position = table("stock: 5C 9D / waste: KH").after_line(moves("d d"))
    assert pile_text(position, "waste") == "KH 5C 9D"


def test_face_down_card_turns_up_when_it_is_uncovered():
    position = table("1: (3D) (AS) 7D", "emperor")
    assert pile_text(position.after(Move.parse("1-2")), 1) == "(3D) AS"


def test_second_pass_turns_the_waste_over_drawing_nothing_and_there_is_no_third():
    first = table("foundations: KC KC KS KS KH KH KD TD / waste: KD JD QD", "forty-and-eight")
    second = first.after(Move.parse("d"))
    texts = [pile_text(second, label) for label in ("pass", "stock", "waste")]
    assert texts == ["2", "KD JD QD", ""]
    assert "d" not in legal(second.after_line(moves("d d d")))


def test_game_is_won_when_the_last_card_is_home():
    position = table("foundations: KC KC KS KS KH KH KD QD / 1: KD", "maria")
    won = position.after(Move.parse("1-f"))
    assert (position.is_won, won.is_won, won.legal_moves()) == (False, True, ())


@pytest.mark.parametrize(
    ("variant", "text", "move", "code"),
    [
        ("streets", "1: 9S", "1-1", Refused.NO_SUCH_MOVE),
        ("streets", "1: 9S", "1-11", Refused.NO_SUCH_MOVE),
        ("streets", "1: 9S", "11-1", Refused.NO_SUCH_MOVE),
        ("streets", "foundations: AS", "AS-f", Refused.NO_SUCH_MOVE),
        ("streets", "1: 9S", "2-3", Refused.NO_CARD),
        ("streets", "1: 9S", "1-3x2", Refused.NO_CARD),
        ("streets", "foundations: 3S", "2S-1", Refused.NO_CARD),
        ("streets", "1: 9S", "d", Refused.STOCK_EMPTY),
        ("josephine", "waste: 9S 8S", "w-1x2", Refused.COVERED),
        ("number-ten", "1: (9S) 8H", "1-2x2", Refused.FACE_DOWN),
        ("number-ten", "1: 9S 8S", "1-2x2", Refused.NOT_A_RUN),
        ("streets", "1: 9S 8H", "1-2x2", Refused.RUN_DOES_NOT_MOVE),
        ("josephine", "1: 2S AS", "1-fx2", Refused.ONE_AT_A_TIME),
        ("streets", "1: 9S / 2: TC", "1-2", Refused.DOES_NOT_BUILD),
        ("streets", "foundations: AC / 1: 2S", "1-f", Refused.NOT_NEXT_HOME),
        ("maria", "foundations: 3S", "3S-1", Refused.NO_TAKE_BACK),
    ],
)
def test_illegal_move_is_refused_with_its_reason(variant, text, move, code):
    position = table(text, variant, rest="waste")
    assert move not in legal(position)
    with pytest.raises(IllegalMoveError) as caught:
        position.after(Move.parse(move))
    assert caught.value.refusal.code is code
    why = caught.value.refusal.sentence(position.variant)
    assert f"{caught.value}.".lower() == f"{move}: {why}".lower()


def test_positions_moves_and_refusals_can_pass_between_processes():
    position, move = table("1: 9S"), Move.parse("2-3")
    assert pickle.loads(pickle.dumps((position, move))) == (position, move)
    with pytest.raises(IllegalMoveError) as caught:
        position.after(move)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
