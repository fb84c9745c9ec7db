"""Writing position text."""

from streets_qt.engine.cards import Card
from streets_qt.engine.position import Position


def write_position(position: Position) -> str:
    """The position as text that `read_position` reads back.

    An unknown card that a move has turned up is written `?`, for someone to fill in.
    """

    def shown(card: Card) -> str:
        return "?" if card in position.unknown else str(card)

    def hidden(card: Card) -> str:
        return f"({shown(card)})"

    tops = sorted(
        (cards[-1] for cards in position.foundations if cards),
        key=lambda card: (card.suit, -card.rank),
    )
    stock_is_known = position.unknown.isdisjoint(position.stock)
    lines: list[list[object]] = [["variant:", position.variant.name]]
    if position.variant.passes > 1:
        lines.append(["pass:", position.pass_number])
    lines.append(["foundations:", *tops])
    lines.append(["stock:", *reversed(position.stock)] if stock_is_known else ["stock: ?"])
    lines.append(["waste:", *map(shown, position.waste)])
    for slot, cards in enumerate(position.columns):
        down = position.face_down[slot]
        lines.append([f"{slot + 1}:", *map(hidden, cards[:down]), *map(shown, cards[down:])])
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
