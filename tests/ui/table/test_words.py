import pytest

from streets_qt.engine import VARIANTS, Move, words
from streets_qt.engine.cards import ALL_CARDS, FACES
from streets_qt.engine.moves import DRAW
from streets_qt.engine.refusals import Refusal, Refused
from tests.tables import table


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("d", "Draw a card"),
        ("1-3", "Move the 7♣ from column 1 to column 3"),
        ("1-2x2", "Move the run 8♥–7♣ from column 1 to column 2"),
        ("4-f", "Move the A♦ from column 4 to a foundation"),
        ("w-3", "Move the 2♠ from the waste to column 3"),
        ("w-f", "Move the 2♠ from the waste to a foundation"),
        ("AS-3", "Take the A♠ back from its foundation to column 3"),
    ],
)
def test_action_names_the_card_and_both_piles(move, text):
    position = table("foundations: AS / 1: 8H 7C / 2: 9S / 4: AD / waste: 2S")
    assert words.action(position, Move.parse(move)) == text


def test_draw_from_an_empty_stock_turns_the_waste_over():
    position = table("pass: 1", "forty-and-eight", rest="waste")
    assert words.action(position, DRAW) == "Turn the waste over"


def test_every_card_is_spelled_out_differently():
    spoken = {words.spoken(words.card(face)) for face in FACES}
    assert len(spoken) == 52
    assert all(name.isascii() for name in spoken)


def test_every_refusal_has_a_sentence_of_its_own():
    sentences = {
        Refusal(code, *ALL_CARDS[:2], 2, 4).sentence(VARIANTS["indian"]) for code in Refused
    }
    assert len(sentences) == len(Refused)
    assert all(sentence.endswith(".") and "{" not in sentence for sentence in sentences)
