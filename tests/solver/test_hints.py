import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, Move
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.hints import Why, actions, explain, next_hint
from tests.solver.examples import VARIANTS_AND_SETTINGS, positions_along, wins
from tests.tables import faces, moves, table


@pytest.mark.parametrize(("variant", "setting"), VARIANTS_AND_SETTINGS)
def test_following_the_hints_of_a_line_wins(variant, setting):
    opening, line = wins(variant)[1]
    game = Game(opening)
    while not game.position.is_won:
        hint = next_hint(game.position, game.held, line, setting)
        game, line = game.play(hint.action, setting, hold=hint.hold), hint.rest
    assert game.position.is_won


def test_carried_run_is_one_hint():
    position = table("1: KC 9S 8H / 2: TD")
    hint = next_hint(position, frozenset(), moves("1-3 1-2 3-2 d"), AutoLift.OFF)
    assert (hint.action, hint.rest) == (Move.parse("1-2x2"), moves("d"))


def test_hint_holds_back_a_card_that_the_line_builds_on():
    position = table("foundations: 4H / 1: 5H 9S / 2: TD / waste: 4C")
    hint = next_hint(position, frozenset(), moves("1-2 w-1"), AutoLift.ALL)
    assert tuple(card.face for card in hint.hold) == faces("5H")


@pytest.mark.parametrize(
    ("text", "line", "code", "card"),
    [
        ("1: 9S / 2: TD", "1-2", Why.EMPTIES_COLUMN, ""),
        ("foundations: AC / 1: 2C 9S / 2: TD", "1-2 1-f", Why.UNCOVERS, "2C"),
        ("1: 2C TS / 2: JD / waste: 9H", "1-2 w-2", Why.PLACE_FOR_WASTE, "9H"),
        ("1: 2C TS / 2: JD / 3: KC 9H", "1-2 3-2", Why.PLACE_FOR, "9H"),
        ("1: 2C TS / 2: JD", "1-2 d", Why.BUILDS_RUN, "JD"),
        ("2: JD / waste: TS", "w-2 d", Why.CLEARS_WASTE, ""),
        ("1: 2C TS", "1-2 d", Why.USES_EMPTY_COLUMN, ""),
        ("1: 2C AS", "1-f", Why.SENDS_HOME, ""),
        ("1: 2C", "d", Why.DRAWS, ""),
    ],
)
def test_reason_names_what_the_move_is_for(text, line, code, card):
    reason = explain(table(text), moves(line))
    assert (reason.code, str(reason.card or "")) == (code, card)


@pytest.mark.parametrize("variant", [STREETS, FORTY_THIEVES], ids=lambda variant: variant.name)
def test_every_reason_is_true_of_the_line(variant):
    opening, line = wins(variant)[0]
    along = positions_along(opening, line)
    steps = list(actions(opening, line))
    for number, (position, action) in enumerate(steps[:-1]):
        reason = explain(position, line[along.index(position) :])
        after = steps[number + 1][0]
        moved_later = {
            card for each, move in steps[number + 1 :] for card in each.moved_cards(move)
        }
        match reason.code:
            case Why.EMPTIES_COLUMN:
                assert position.cards(reason.pile) and not after.cards(reason.pile)
            case Why.UNCOVERS:
                assert after.cards(action.source)[-1] == reason.card and reason.card in moved_later
            case Why.PLACE_FOR_WASTE:
                assert reason.card in after.cards(WASTE) and reason.card in moved_later
            case Why.SENDS_HOME | Why.DRAWS:
                assert action.target == HOME or action == DRAW
