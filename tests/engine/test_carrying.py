import pytest

from streets_qt.engine import IllegalMoveError, Move
from streets_qt.engine.actions import carry_cost, carry_refusal, spell_out
from streets_qt.engine.game import Game
from streets_qt.engine.refusals import Refused
from streets_qt.engine.variants import AutoLift
from tests.tables import moves, pile_text, table

RUN = ["TS", "9H", "8S", "7H", "6S", "5H", "4S", "3H", "2S"]
HOSTS = ["JH", *RUN]
BLOCKERS = ["KC", "KC", "KS", "KS", "KH", "KH", "KD", "KD"]


def laid_out(count, empty, variant="streets"):
    """Column 1 ends in a run of `count` that fits on column 2, with `empty` empty columns."""
    blockers = [f"{number}: {king}" for number, king in enumerate(BLOCKERS[empty:], 3)]
    piles = [f"1: QC {' '.join(RUN[-count:])}", f"2: {HOSTS[-count - 1]}", *blockers]
    return table("/".join(piles), variant)


@pytest.mark.parametrize(
    ("empty", "count", "single_moves"),
    [(0, 1, 1), (1, 2, 3), (2, 3, 5), (2, 4, 9), (3, 4, 7), (3, 8, 27), (8, 9, 17)],
)
def test_run_is_carried_as_single_moves_that_leave_the_empty_columns_empty(
    empty, count, single_moves
):
    position = laid_out(count, empty)
    line = spell_out(position, Move.parse(f"1-2x{count}"))
    after = position.after_line(line)
    assert len(line) == single_moves == carry_cost(count, empty)
    assert (pile_text(after, 1), pile_text(after, 2)) == ("QC", " ".join(HOSTS[-count - 1 :]))
    assert after.columns[2:] == position.columns[2:]


@pytest.mark.parametrize(("empty", "capacity"), [(0, 1), (1, 2), (2, 4), (3, 8)])
def test_one_card_more_than_the_empty_columns_carry_is_refused(empty, capacity):
    with pytest.raises(IllegalMoveError) as caught:
        spell_out(laid_out(capacity + 1, empty), Move.parse(f"1-2x{capacity + 1}"))
    assert caught.value.refusal.code is Refused.RUN_TOO_LONG


def test_refusal_says_that_one_empty_column_carries_two_cards():
    refusal = carry_refusal(laid_out(4, empty=1), Move.parse("1-2x4"))
    assert (refusal.code, refusal.empty_columns, refusal.capacity) == (Refused.RUN_TOO_LONG, 1, 2)


def test_empty_target_does_not_count_as_room():
    position = laid_out(4, empty=2)
    assert carry_refusal(position, Move.parse("1-10x2")) is None
    assert carry_refusal(position, Move.parse("1-10x3")).capacity == 2


def test_run_that_moves_whole_is_one_move_and_needs_no_room():
    assert spell_out(laid_out(9, 0, "number-ten"), Move.parse("1-2x9")) == moves("1-2x9")


def test_one_undo_restores_a_carried_run_and_each_card_then_moves_alone():
    opening = laid_out(3, empty=3)
    game = Game(opening).play(Move.parse("1-2x3"), AutoLift.ALL)
    assert game.moves_made == 1
    game = game.at(0)
    assert game.position == opening
    for move in moves("1-8 1-9 1-10"):
        game = game.play(move, AutoLift.ALL)
    assert [pile_text(game.position, n) for n in (1, 8, 9, 10)] == ["QC", "2S", "3H", "4S"]
