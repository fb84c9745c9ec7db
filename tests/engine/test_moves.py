import pytest

from streets_qt.engine import Move


@pytest.mark.parametrize("text", ["d", "3-7", "12-10", "w-7", "w-f", "3-f", "7S-4", "3-7x4"])
def test_move_is_written_as_it_was_read(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [("D", "d"), ("W-F", "w-f"), ("10h-4", "TH-4"), ("7♠-4", "7S-4"), ("3-7x1", "3-7")],
)
def test_other_spellings_are_the_same_move(typed, text):
    assert {Move.parse(typed)} == {Move.parse(text)}


@pytest.mark.parametrize("text", ["", "3", "3-", "0-1", "f-3", "3-w", "1S-4", "3-7x0", "d d"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(ValueError, match="not a move"):
        Move.parse(text)
