"""The files in `kpat/` were written by KPat 22.12.3. What is expected was read off its window."""

from pathlib import Path

import pytest

from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.games import read_game
from streets_qt.engine.text.kpat import RulesNeededError


def saved(name):
    return (Path(__file__).parent / "kpat" / f"{name}.kpat").read_text(encoding="utf-8")


def tops(piles):
    return " ".join(str(cards[-1]) if cards else "-" for cards in piles)


def with_step(text, *moves):
    """Add a step to a file that has none to redo. A move is a pile, a row and a card."""
    step = "".join(
        f'<move pile="{pile}" position="{row}"><card {card}/></move>' for pile, row, card in moves
    )
    ending = f'<state current="true">{step}</state></kpat-game>'
    return text.replace(' current="true"', "").replace("</kpat-game>", ending)


def card_in(text, suit, rank):
    names = f' suit="{suit}" rank="{rank}"'
    return text[: text.index(names)].rpartition("<card ")[2] + names


@pytest.mark.parametrize(
    ("name", "columns", "waste", "home", "moves"),
    [
        ("klondike", "7C 3H - JC 8D TS 4H", "6H", 12, 99),
        ("klondike-by-threes", "QH - 5H 8H 8D 3C QD", "6S", 2, 28),
        ("forty-and-eight", "7C 6D KD TC 9H TD 9D KC", "KH", 22, 139),
        ("beleaguered-castle", "7C 7S JH 5D 3S - 7D 9C", "-", 10, 36),
        ("castles-in-spain", "QH JH 4S 9H 9S 6C 4D 6H JD 4H 9C QC QD", "-", 1, 1),
    ],
)
def test_a_game_opens_where_it_was_left_with_its_moves(name, columns, waste, home, moves):
    game = read_game(f"variant: {name}\n" * ("castle" in name) + saved(name))
    now, variant = game.position, game.variant
    assert (variant.name, tops(now.columns), tops([now.waste])) == (name, columns, waste)
    assert now.cards_home == home
    assert tuple(map(len, game.opening.columns)) == tuple(variant.depths)
    assert len(game.moves_played) >= moves  # KPat counts a carried run once.


def test_face_down_cards_and_the_pass_carry_over():
    assert read_game(saved("klondike-by-threes")).position.face_down == (0, 0, 2, 0, 4, 5, 6)
    assert read_game(saved("forty-and-eight")).position.pass_number == 2


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("portuguese-solitaire", ["spanish-patience-ii", "portuguese-solitaire"]),
        ("castles-in-spain", ["castles-in-spain"]),
        ("beleaguered-castle", ["beleaguered-castle"]),
    ],
)
def test_a_game_whose_options_are_not_saved_needs_its_rules_named(name, choices):
    with pytest.raises(RulesNeededError, match=f"'variant: {name}'") as need:
        read_game("variant: klondike\n" + saved(name))
    assert [each.name for each in need.value.choices] == choices
    assert [
        read_game(f"variant: {each}\n{saved(name)}").variant.name for each in choices
    ] == choices


def test_after_a_move_that_our_rules_lack_the_game_opens_there():
    text = saved("castles-in-spain")
    text = with_step(text, ("store0", 4, card_in(text, "spades", "ace")))
    game = read_game(f"variant: castles-in-spain\n{text}")
    assert (game.turns, str(game.position.columns[0][-1])) == ((), "AS")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved("spider"), "KPat’s Spider, which this program does not play"),
        (saved("spider").replace('"spider"', '"acesup"'), "KPat’s Aces Up,"),
        (saved("citadel"), "KPat’s Castle, with options"),
        (saved("beleaguered-castle").replace('"store7"', '"freecell0"'), "with options"),
        (saved("klondike").replace(' game-type-options="1"', ""), "Klondike, with options"),
        (saved("klondike")[:9000], "cut short"),
        (saved("klondike").replace('rank="six"', 'rank="sechs"'), "damaged"),
        (saved("klondike").replace('rank="six"', 'rank="five"'), "a second 5"),
        (saved("klondike").replace(' current="true"', ""), "damaged"),
        ('<?xml version="1.0"?>\n<!DOCTYPE kpat>\n<dealer id="0"/>', "old format"),
        ('<kpat-game game-type="golf">' + "<state/>" * 3001 + "</kpat-game>", "3001 moves"),
    ],
    ids=range(11),
)
def test_any_other_file_is_refused_for_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        read_game(text)
