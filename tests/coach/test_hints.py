from dataclasses import replace

import pytest

from streets_qt.coach.hints import Advice, Basis, advise, move_sentence, why_lost
from streets_qt.coach.next_turn import next_hint
from streets_qt.engine.variants import AutoLift
from tests.coach.games import second_pass
from tests.tables import moves, table


def hint_for(position, line):
    return next_hint(position, frozenset(), moves(line), AutoLift.OFF)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1: 9S", "d", "Draw a card."),
        ("waste: AS", "w-f", "Move the A♠ from the waste to a foundation."),
        ("1: TH / 2: JS", "1-2", "Move the 10♥ from column 1 to column 2."),
        ("foundations: 5S / 1: 6H", "5S-1", "Take the 5♠ back from its foundation to column 1."),
        ("1: KC 9S 8H / 2: TH", "1-3 1-2 3-2", "Move the run 9♠–8♥ from column 1 to column 2."),
    ],
)
def test_move_is_put_into_words(text, line, words):
    advice = Advice(table(text), Basis.ASKED_FAIR, hint_for(table(text), line))
    assert str(advice).startswith(f"Fair hint: {words}")


@pytest.mark.parametrize(
    ("slots", "ending"),
    [((0,), "keep it down."), ((2,), "keep the other 4♦ down."), ((3,), "keep the 9♣ down.")],
)
def test_card_to_keep_down_is_told_apart_from_the_one_that_moves(slots, ending):
    position = table("1: 4D / 2: 5S / 3: 4D / 4: 9C")
    hold = frozenset(position.columns[slot][-1] for slot in slots)
    sentence = move_sentence(position, replace(hint_for(position, "1-2"), hold=hold))
    assert sentence == f"Move the 4♦ from column 1 to column 2, and {ending}"


def test_cause_of_a_loss_names_the_card_and_its_place():
    position = table("waste: KS / 1: 9D 7D")
    assert why_lost(position, position.waste[0]).endswith("before the K♠ in the waste can move.")
    assert why_lost(position, position.columns[0][1]).endswith("the 7♦ in column 1 can move.")
    assert why_lost(position, None) == "No simple cause was found."


def test_hint_says_where_the_draws_lead_and_what_that_card_is_for():
    position = second_pass("2C 3C 4C 2S 3S 7H")
    assert str(Advice(position, Basis.ASKED_FAIR, hint_for(position, "d d w-2 7-2"))) == (
        "Fair hint: Draw until the 7♥ is on top of the waste. Once it is drawn, the 7♥ goes on the"
        " 8♠. This plan turns up a card in column 7."
    )


def test_with_nothing_left_in_a_stock_that_goes_round_the_hint_says_so():
    text = "foundations: KC KS KH 9D / 7: (TD) JD / stock: KD QD / pass: 2"
    position = table(text, "klondike").after_line(moves("d w-2"))
    advice = advise(position, None)
    assert (advice.hint, str(advice)) == (
        None,
        "No move that helps was found, with any card of the stock.",
    )
