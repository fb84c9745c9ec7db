"""Small decks in the forms of KDE and Aisleriot, in which each card has a colour of its own."""

import gzip

from streets_qt.engine.cards import FACES

RANKS = (*range(1, 11), "jack", "queen", "king")
ROWS = ("club", "diamond", "heart", "spade")
BACK = "#0000c8"


def colour_of(face):
    return f"#c8{FACES.index(face) * 4:02x}00" if face else BACK


def deck_text(naming="{rank}_{suit}", *, height=150, without=(), within=None, extra=""):
    """`within` has further elements for some cards, by their ids."""
    cards = {"back": (2, 4, BACK)}
    for face in FACES:
        suit = face.suit.name.lower()[:-1]
        name = naming.format(rank=RANKS[face.rank - 1], suit=suit)
        cards[name] = face.rank - 1, ROWS.index(suit), colour_of(face)
    groups = "".join(
        f'<g id="{name}" transform="translate({100 * column} {height * row})">'
        f'<rect width="100" height="{height}" fill="{fill}"/>{(within or {}).get(name, "")}</g>'
        for name, (column, row, fill) in cards.items()
        if name not in without
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 1300 {5 * height}">{extra}{groups}</svg>'
    )


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".svgz" else text.encode())
    return path
