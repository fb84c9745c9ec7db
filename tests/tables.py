"""Positions for tests, written as position text that may leave cards out."""

from streets_qt.engine import VARIANTS, Move, read_position
from streets_qt.engine.cards import ALL_CARDS, find_face
from streets_qt.engine.notation import write_position


def table(text, variant="streets", rest="stock"):
    """Read the piles given. Columns left out are empty; cards left out go under `rest`.

    table("1: 9S 8H / 2: TD / waste: 5C")
    """
    lines = dict(
        map(str.strip, part.split(":")) for part in text.replace("/", "\n").strip().split("\n")
    )
    columns = {str(slot + 1): "" for slot in range(VARIANTS[variant].columns)}
    lines = {"variant": variant, **columns, "stock": "", "waste": "", **lines}
    partial = {**lines, "stock": "?", "waste": f"{lines['waste']} {lines['stock']}"}
    left = " ".join(map(str, sorted(_read(partial).unknown, key=lambda card: -card.rank)))
    lines[rest] = f"{lines[rest]} {left}" if rest == "stock" else f"{left} {lines[rest]}"
    return _read(lines)


def _read(lines):
    return read_position("\n".join(f"{label}: {cards}" for label, cards in lines.items()))


def moves(text):
    return tuple(map(Move.parse, text.split()))


def pile_text(position, label):
    """One line of the position's text, without its label."""
    lines = dict(line.split(":") for line in write_position(position).splitlines())
    return lines[str(label)].strip()


def faces(text):
    return tuple(map(find_face, text.split()))


def holds_every_card_once(position):
    return sorted(card for pile in position.piles for card in position.cards(pile)) == sorted(
        ALL_CARDS
    )
