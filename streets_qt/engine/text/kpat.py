"""The games that KPat saves: XML with the cards that changed at each step, from the deal on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from streets_qt.engine.actions import action_between, carry_refusal, spell_out
from streets_qt.engine.cards import ALL_CARDS, Face, Suit
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Move
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.text.faults import Fault, Flaw, PositionError, quote
from streets_qt.engine.text.house_rules import read_variant_lines
from streets_qt.engine.text.lines import labelled_lines
from streets_qt.engine.text.reader import Reader
from streets_qt.engine.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_START: Final = re.compile(r"(?<![^\s>\ufeff])<(?:kpat-game\s|!DOCTYPE kpat>)")
_RANKS: Final = "ace two three four five six seven eight nine ten jack queen king"
_FACES: Final = {
    (suit.name.lower(), name): Face(suit, rank)
    for suit in Suit
    for rank, name in enumerate(_RANKS.split(), 1)
}
_COLUMN: Final = re.compile(r"(?:play|stack|store)\d+")
_FOUNDATION: Final = "target"
_STOCK: Final = "talon"
_WASTE: Final = "pile"
_VARIANTS: Final = {
    ("klondike", "1"): ("klondike",),
    ("klondike", "3"): ("klondike-by-threes",),
    ("fortyeight", ""): ("forty-and-eight",),
    ("castle", ""): ("beleaguered-castle",),
    ("bakersdozen", ""): ("castles-in-spain", "spanish-patience-ii", "portuguese-solitaire"),
}
_WITHOUT_OPTIONS: Final = ("castle", "bakersdozen")
"""KPat saves none of the options of these, and games that we lack have the same deals."""
_TITLES: Final = {
    "acesup": "Aces Up",
    "bakersdozen": "Baker’s Dozen",
    "grandfathersclock": "Grandfather’s Clock",
    "simplesimon": "Simple Simon",
}
_MOST_STEPS: Final = 3000
_MOST_BREAKS: Final = 20
_MOST_CARDS: Final = len(ALL_CARDS)

_Faces = tuple[Face, ...]


class RulesNeededError(PositionError):
    """The file may be of one of the `choices`. If so, read it with a line `variant:` above it."""

    def __init__(self, title: str, choices: Sequence[Variant]) -> None:
        lines = " / ".join(f"'variant: {each.name}'" for each in choices)
        super().__init__(Fault(Flaw.KPAT_WITHOUT_RULES, (title, lines)))
        self.title = title
        self.choices = choices


class _Place(NamedTuple):
    pile: str
    row: int
    face: Face
    is_down: bool


class _Table(NamedTuple):
    """One step of KPat's game. Each pile has its top card last."""

    columns: tuple[_Faces, ...]
    face_down: tuple[int, ...]
    stock: _Faces
    waste: _Faces
    foundations: tuple[_Faces, ...]
    pass_number: int

    def position(self, variant: Variant) -> Position:
        lines = [
            f"variant: {variant.name}",
            f"pass: {min(self.pass_number, variant.passes)}",
            f"foundations: {_text([cards[-1] for cards in self.foundations if cards])}",
            f"stock: {_text(self.stock[::-1])}",
            f"waste: {_text(self.waste)}",
        ]
        for slot, (cards, down) in enumerate(zip(self.columns, self.face_down, strict=True), 1):
            hidden = "".join(f"({face}) " for face in cards[:down])
            lines.append(f"{slot}: {hidden}{_text(cards[down:])}")
        unnumbered = (line._replace(number=0) for line in labelled_lines("\n".join(lines)))
        return Reader(unnumbered).position()


def is_kpat_game(text: str) -> bool:
    return bool(_START.search(text))


def read_kpat_game(text: str) -> tuple[Position, Line]:
    """Give the opening and the moves, as far as KPat's cursor. Raises PositionError.

    If KPat allowed a move that our rules do not, the game opens after the last such move.
    """
    try:
        above, root = _parsed(text)
        if root.tag != "kpat-game":
            raise PositionError(Fault(Flaw.OLD_KPAT))
        tables = list(_tables(root))
    except PositionError:
        raise
    except (SyntaxError, LookupError, ValueError) as error:
        raise PositionError(Fault(Flaw.BAD_KPAT)) from error
    name = root.get("game-type", "")
    title = _TITLES.get(name, quote(name).capitalize())
    if not (choices := _variants(name, root.get("game-type-options", ""), tables)):
        is_family = any(name == each for each, _ in _VARIANTS)
        raise PositionError(Fault(Flaw.KPAT_RULES if is_family else Flaw.KPAT_GAME, (title,)))
    if name not in _WITHOUT_OPTIONS:
        return _followed(choices[0], tables)
    lines = {line.label: line for line in labelled_lines(above)}
    if "variant" in lines and (named := read_variant_lines(lines)) in choices:
        return _followed(named, tables)
    raise RulesNeededError(title, choices)


def is_past_the_deal(opening: Position, text: str) -> bool:
    """Say whether the opening that was read from a game's text has left out its first moves."""
    return opening != next(_tables(_parsed(text)[1])).position(opening.variant)


def _parsed(text: str) -> tuple[str, "Element"]:
    """Give what stands above the XML, and its root. Raises SyntaxError."""
    from xml.etree import ElementTree  # noqa: PLC0415 - A launch need not load it.

    start = next(_START.finditer(text)).start()
    return text[:start], ElementTree.fromstring(text[start:])


def _tables(root: "Element") -> Iterator[_Table]:
    """Yield the table after each step. Raises LookupError or ValueError for a damaged file."""
    if len(root) > _MOST_STEPS:
        raise PositionError(Fault(Flaw.TOO_MANY_MOVES, (len(root), _MOST_STEPS)))
    places: dict[str, _Place] = {}
    piles: dict[str, list[_Place]] = {}
    pass_number = 1
    for state in root:
        for move in state:
            for row, card in enumerate(move, int(move.attrib["position"])):
                key, turn = card.attrib["id"], card.get("turn")
                face = _FACES[card.attrib["suit"], card.attrib["rank"]]
                is_down = turn == "face-down" if turn else places[key].is_down
                places[key] = _Place(move.attrib["pile"], row, face, is_down)
        earlier, piles = piles, {name: [] for name in piles}
        for place in sorted(places.values()):
            piles.setdefault(place.pile, []).append(place)
        if len(places) > _MOST_CARDS or len(piles) > _MOST_CARDS:
            raise ValueError
        pass_number += bool(earlier) and len(piles.get(_STOCK, ())) > len(earlier.get(_STOCK, ()))
        yield _table(piles, pass_number)
        if state.get("current") == "true":
            return
    raise ValueError


def _table(piles: dict[str, list[_Place]], pass_number: int) -> _Table:
    """With a pile that none of our games has, such as a free cell, it has no columns."""

    def faces(name: str) -> _Faces:
        return tuple(place.face for place in piles.get(name, ()))

    def face_down(name: str) -> int:
        return max((place.row + 1 for place in piles[name][:-1] if place.is_down), default=0)

    columns = sorted(filter(_COLUMN.fullmatch, piles), key=lambda name: (len(name), name))
    homes = [name for name in piles if name.startswith(_FOUNDATION)]
    if piles.keys() - {*columns, *homes, _STOCK, _WASTE}:
        columns = []
    return _Table(
        tuple(map(faces, columns)),
        tuple(map(face_down, columns)),
        faces(_STOCK),
        faces(_WASTE),
        tuple(map(faces, homes)),
        pass_number,
    )


def _variants(name: str, options: str, tables: Sequence[_Table]) -> list[Variant]:
    """List those that such a file may be of, and that have its deal."""
    deal, last = tables[0], tables[-1]
    return [
        variant
        for variant in map(VARIANTS.__getitem__, _VARIANTS.get((name, options), ()))
        if tuple(map(len, deal.columns)) == tuple(variant.depths)
        and len(last.columns) == variant.columns
        and any(deal.face_down) == variant.hides_cards
    ]


def _followed(variant: Variant, tables: Sequence[_Table]) -> tuple[Position, Line]:
    opening = position = tables[0].position(variant)
    line: list[Move] = []
    breaks = 0
    for table in tables[1:]:
        if (moves := _moves_to(position, table)) is not None:
            position = position.after_line(moves)
            line += moves
        elif (breaks := breaks + 1) > _MOST_BREAKS:
            return tables[-1].position(variant), ()
        else:
            opening = position = table.position(variant)
            line.clear()
    return opening, tuple(line)


def _moves_to(position: Position, goal: _Table) -> list[Move] | None:
    """Find the moves of a step. In one of several, each card goes straight to its place."""
    moves: list[Move] = []
    has_turned_over = False
    while _laid_out(position) != (goal.columns, goal.stock, goal.waste):
        action = next(
            (each for each in _towards(position, goal) if not carry_refusal(position, each)), None
        )
        if action is None or (has_turned_over and action == DRAW and not position.stock):
            return None
        has_turned_over |= action == DRAW and not position.stock
        moves += (own := spell_out(position, action))
        position = position.after_line(own)
    return moves


def _laid_out(position: Position) -> tuple[tuple[_Faces, ...], _Faces, _Faces]:
    return tuple(map(_faces, position.columns)), _faces(position.stock), _faces(position.waste)


def _towards(position: Position, goal: _Table) -> Iterator[Move]:
    """Yield the actions that would put cards where the goal has them, and last a draw."""
    columns, stock, waste = _laid_out(position)
    home = Counter(card.face for cards in position.foundations for card in cards)
    home.subtract(face for cards in goal.foundations for face in cards)
    played = Counter(stock + waste) - Counter(goal.stock + goal.waste)
    sources = [(WASTE, 1) for face in waste[-1:] if played[face]]
    sources += [
        (pile, 1) for pile in position.foundation_piles
        for card in position.cards(pile)[-1:] if home[card.face] > 0
    ]  # fmt: skip
    for pile, cards, wanted in zip(position.column_piles, columns, goal.columns, strict=True):
        wrong = (row for row in range(len(cards)) if cards[: row + 1] != wanted[: row + 1])
        sources += [(pile, count) for count in range(len(cards) - next(wrong, len(cards)), 0, -1)]
    for source, count in sources:
        moved = _faces(position.cards(source)[-count:])
        for pile, cards, wanted in zip(position.column_piles, columns, goal.columns, strict=True):
            if cards + moved == wanted[: len(cards) + count]:
                yield action_between(position, source, count, pile)
        if home[moved[0]] < 0:
            yield action_between(position, source, count, HOME)
    if (stock, waste) != (goal.stock, goal.waste):
        yield DRAW


def _faces(cards: Cards) -> _Faces:
    return tuple(card.face for card in cards)


def _text(faces: Sequence[Face]) -> str:
    return " ".join(map(str, faces))
