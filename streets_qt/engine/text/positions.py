"""Position text: writing it, and reading it with any moves that follow it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Final

from streets_qt.engine.cards import RANK_LETTERS, Card
from streets_qt.engine.moves import Move
from streets_qt.engine.observation import turned_unknown_card
from streets_qt.engine.options import DEALT
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.text.faults import Fault, Flaw, PositionError, quote
from streets_qt.engine.text.house_rules import variant_lines
from streets_qt.engine.text.kpat import is_kpat_game, read_kpat_game
from streets_qt.engine.text.lines import Line, decode, labelled_lines
from streets_qt.engine.text.other_programs import board_lines
from streets_qt.engine.text.reader import Reader, missing

MOST_MOVES: Final = 10_000


def write_position(position: Position) -> str:
    """Write the position as text that `read_position` reads back.

    An unknown card that a move has turned up is written `?`, for someone to fill in.
    """

    def shown(card: Card) -> str:
        return "?" if card in position.unknown else str(card)

    def hidden(card: Card) -> str:
        return f"({shown(card)})"

    tops = sorted(
        (cards[-1] for cards in position.foundations if cards),
        key=lambda card: (card.suit, -position.height_for(card)),
    )
    known = list(takewhile(lambda card: card not in position.unknown, reversed(position.stock)))
    lines: list[list[object]] = [[line] for line in variant_lines(position.variant)]
    if position.variant.passes > 1:
        lines.append(["pass:", position.pass_number])
    if position.variant.base == DEALT:
        lines.append(["base:", RANK_LETTERS[position.base - 1]])
    lines.append(["foundations:", *tops])
    lines.append(["stock:", *known, *["?"] * (len(known) < len(position.stock))])
    lines.append(["waste:", *map(shown, position.waste)])
    for slot, cards in enumerate(position.columns):
        down = position.face_down_rows(slot)
        words = (hidden(card) if row in down else shown(card) for row, card in enumerate(cards))
        lines.append([f"{slot + 1}:", *words])
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def read_position(text: str | bytes) -> Position:
    """Read position text, or the bytes of a file of it. Raises PositionError.

    With `stock: ?` or `(?)` in the text, the result has `unknown` cards. Game text gives the
    position after its last move. So does a game that KPat has saved. A board of PySolFC's or
    Solvitaire's is read too, if a line `variant:` stands above it.
    """
    opening, line = read_opening_and_line(text)
    return opening.after_line(line)


def read_opening_and_line(text: str | bytes) -> tuple[Position, tuple[Move, ...]]:
    """Read the position that is written out, and the legal moves that follow it, if any."""
    text = decode(text)
    if is_kpat_game(text):
        return read_kpat_game(text)
    reader = Reader(board_lines(text) or labelled_lines(text))
    position = reader.position()
    _check_unknown_stock(position)
    return position, tuple(_read_moves(position, reader.move_lines))


def read_any_position(text: str | bytes) -> Position:
    """Read a position whose unknown stock may be of any size, as that of a stored game may."""
    return Reader(labelled_lines(decode(text))).position()


def _check_unknown_stock(position: Position) -> None:
    """No card ever joins the stock and the waste, so more than were dealt means one was left out.

    If the listed cards are too many by themselves, the position was made up, and not copied.
    """
    variant, unlisted = position.variant, position.unknown.intersection(position.stock)
    room = variant.stock_size - len(position.waste) - len(position.stock) + len(unlisted)
    if not 0 <= room < len(unlisted):
        return
    if variant.stock_size:
        faults = [Fault(Flaw.TOO_MANY_MISSING, (len(unlisted), room))]
    else:
        faults = [missing(sorted(position.unknown))]
    if variant.hides_cards and not any(position.face_down):
        faults.append(Fault(Flaw.UNMARKED_FACE_DOWN))
    raise PositionError(*faults)


def _read_moves(position: Position, lines: Iterable[Line]) -> Iterator[Move]:
    words = [(word, line.number) for line in lines for word in line.move_words]
    if len(words) > MOST_MOVES:
        raise PositionError(Fault(Flaw.TOO_MANY_MOVES, (len(words), MOST_MOVES)))
    for number, (word, line) in enumerate(words, 1):
        try:
            position = position.after(move := Move.parse(word))
        except IllegalMoveError as error:
            raise PositionError(Fault(Flaw.ILLEGAL_MOVE, (number, str(error)), line)) from error
        except ValueError as error:
            raise PositionError(Fault(Flaw.NOT_A_MOVE, (number, quote(word)), line)) from error
        if position.unknown and turned_unknown_card(position):
            raise PositionError(Fault(Flaw.MOVE_SHOWS_UNKNOWN, (number, str(move)), line))
        yield move
