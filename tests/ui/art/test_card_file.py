import os
from pathlib import Path

import pytest

from streets_qt.engine.cards import FACES
from streets_qt.ui.art import card_file as module
from streets_qt.ui.art.card_file import card_file, load_pictures, store_pictures
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.art.deck import Back, Deck


@pytest.fixture
def stored(qapp):
    art = CardArt(Deck(), 20, 1.5)
    store_pictures(art)
    return art


def test_pictures_come_back_as_they_were_painted_and_none_is_painted_again(stored, monkeypatch):
    monkeypatch.delattr(CardArt, "_paint_paper")
    art = CardArt(Deck(), 20, 1.5)
    assert load_pictures(art)
    assert all(art.face(face).toImage() == stored.face(face).toImage() for face in FACES)
    assert art.back().toImage() == stored.back().toImage()
    assert art.face(FACES[0]).devicePixelRatio() == 1.5


@pytest.mark.parametrize(
    ("deck", "width"),
    [(Deck(four_colours=True), 20), (Deck(back=list(Back)[-1]), 20), (Deck(), 19), (Deck(), 21)],
)
def test_pictures_of_other_cards_are_passed_over(stored, deck, width):
    assert not load_pictures(CardArt(deck, width, 1.5))


def test_pictures_of_another_release_are_passed_over(qapp, tmp_path, monkeypatch):
    (source := tmp_path / "cards.py").touch()
    monkeypatch.setattr(module, "__file__", str(source))
    store_pictures(CardArt(Deck(), 20, 1))
    os.utime(source, (1e9, 1e9))
    assert not load_pictures(CardArt(Deck(), 20, 1))


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-1], lambda data: data[:999] + b"xyz" + data[1002:]],
    ids=["empty", "short", "changed"],
)
def test_damaged_file_is_passed_over(stored, damage):
    card_file().write_bytes(damage(card_file().read_bytes()))
    assert not load_pictures(CardArt(Deck(), 20, 1.5))


def test_place_that_cannot_be_written_or_read_is_no_error(qapp):
    Path.mkdir(card_file(), parents=True)
    store_pictures(art := CardArt(Deck(), 20, 1))
    assert not load_pictures(art)
