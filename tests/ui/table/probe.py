"""Finds things on a TableView, plays on it with real mouse events, and checks what it shows."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Zone

LEFT = Qt.MouseButton.LeftButton
COLUMN_KEYS = "1234567890-=[];'"
NO_KEYS = Qt.KeyboardModifier.NoModifier


def card_width(view):
    return view.table_scene.layout.grid.card_width


def card_point(view, card):
    """A point on the part of the card that shows: its middle, or its index if it is covered."""
    layout = view.table_scene.layout
    place = layout.places[card]
    if place.box == layout.top_box(place.pile):
        return pile_point(view, place.pile)
    return QPoint(round(place.box.x + 0.1 * place.box.width), round(place.box.y + 3))


def pile_point(view, pile):
    """The middle of the pile's top card, or of its empty slot."""
    return QPoint(*map(round, view.table_scene.layout.top_box(pile).centre))


def item_rect(view, card):
    """Where the card's item really is just now, in flight or at rest."""
    item = view.table_scene.cards.items[card].item
    return item.mapRectToScene(QRectF(QPoint(), item.pixmap().deviceIndependentSize()))


def click(view, point, button=LEFT, modifiers=NO_KEYS):
    QTest.mouseClick(view.viewport(), button, modifiers, point)


def drag(view, start, end, modifiers=NO_KEYS):
    QTest.mousePress(view.viewport(), LEFT, modifiers, start)
    QTest.mouseMove(view.viewport(), (start + end) / 2)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), LEFT, modifiers, end)


def play_by_mouse(view, action, modifiers=NO_KEYS):
    """Click the stock, or drag the cards of a legal action squarely onto their target."""
    if action == DRAW:
        click(view, pile_point(view, STOCK), LEFT, modifiers)
        return
    layout = view.table_scene.layout
    card = layout.position.moved_cards(action)[0]
    start, here = card_point(view, card), layout.places[card].box
    there = layout.top_box(layout.position.route(action)[1])
    drag(view, start, start + QPoint(round(there.x - here.x), round(there.y - here.y)), modifiers)


def keys_for(position, action):
    """The keys for a legal action on a right-handed table, with spaces between."""
    if action == DRAW:
        return "W Esc Left Space"
    if action.source == HOME:
        along = "Left " * (len(position.foundations) - 1 - position.route(action)[0].slot)
        return f"{'Up ' * 15} End {along} Space {COLUMN_KEYS[action.target.slot]}"
    source = "W" if action.source == WASTE else COLUMN_KEYS[action.source.slot]
    if action.target == HOME:
        return f"{source} F"
    spare = 0 if action.source == WASTE else position.run_length(action.source.slot) - action.count
    return f"{source} {'Down ' * spare} {COLUMN_KEYS[action.target.slot]}"


def assert_shows(view, position):
    """Once at rest, each card's item is in its pile, in order, showing the right picture."""
    view.table_scene.settle()
    assert view.position == position
    scene = view.table_scene
    for pile in position.piles:
        hidden = position.face_down_rows(pile.slot) if pile.zone is Zone.COLUMN else ()
        levels = []
        for depth, card in enumerate(position.cards(pile)):
            card_item, place = scene.cards.items[card], scene.layout.places[card]
            face_up = pile != STOCK and depth not in hidden
            picture = card_item.art.face(card.face) if face_up else card_item.art.back()
            rect, box = item_rect(view, card), place.box
            lift = 0.05 * box.width if card in scene.pointing.lifted else 0
            assert place.pile == pile, card
            assert card_item.item.isVisible() != scene.is_hidden, card
            assert scene.is_hidden or card_item.item.pixmap().cacheKey() == picture.cacheKey(), card
            assert card_item.item.opacity() == 1 or (pile == STOCK and depth > 0), card
            assert abs(rect.x() - box.x) + abs(rect.width() - box.width) < 0.01, card
            assert -0.01 < box.y - rect.y() < lift + 0.01, card
            levels.append(card_item.item.zValue())
        assert levels == sorted(set(levels)), pile


def assert_painted(view):
    """What is on the screen is what painting the whole table afresh would give."""
    window, viewport = view.window(), view.viewport()
    area = viewport.rect().translated(viewport.mapTo(window, QPoint()))
    on_screen = window.screen().grabWindow(window.winId()).copy(area).toImage()
    assert on_screen == viewport.grab().toImage().convertToFormat(on_screen.format())
