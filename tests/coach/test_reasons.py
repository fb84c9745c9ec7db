"""Each claim is checked on positions that are worked out here afresh, move by move."""

import random
from collections import Counter
from functools import cache
from itertools import islice, pairwise

import pytest

from streets_qt.coach.claims import Point
from streets_qt.coach.contrast import Slip, contrast
from streets_qt.coach.grade_words import plan_sentence
from streets_qt.coach.reason_words import percent, sentences, slip_sentence
from streets_qt.coach.reasons import explain
from streets_qt.engine import VARIANTS, Move, Observation, deal
from streets_qt.engine.actions import action_ends, actions
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.observation import until_unseen
from streets_qt.solver.fair.plans import fair_game, plan_within
from tests.solver.examples import positions_along, wins, with_unseen_cards_shuffled
from tests.solver.weak_player import weak_game
from tests.tables import moves, table

NODES = 600
NEXT_MOVES = list(Point)[: list(Point).index(Point.EMPTIES)]
NAMES = ("streets", "forty-thieves", "emperor", "josephine", "forty-and-eight")


@cache
def hints():
    """A position and the rest of its line, at each action of fair games and of wins."""
    lines = []
    for variant in map(VARIANTS.get, NAMES):
        position = deal(variant, 3)
        for plan in islice(fair_game(position, nodes=NODES), 70):
            lines.append((position, plan))
            position = position.after_line(plan)
        lines.append(wins(variant)[0])
    return [
        (along[at], line[at:])
        for position, line in lines
        for along in [positions_along(position, line)]
        for at in [0, *action_ends(position, line)][: -1 : 1 + len(line) // 100]
    ]


@cache
def rivals():
    """What is seen, a weak player's moves there, and the fair plan."""
    found = []
    for variant in map(VARIANTS.get, NAMES):
        game = weak_game(variant, 4)
        line = [move for turn in game.turns for move in turn.moves]
        for at, position in list(enumerate(positions_along(game.opening, line)))[:-1:2]:
            seen = Observation(position)
            if seen.position.unknown and (plan := plan_within(seen, NODES)):
                worse = until_unseen(position, line[at:])
                found += [(seen.position, worse, plan), (seen.position, plan, worse)]
    return found


def before_the_draw(seen, line):
    """The actions that a claim may speak of, with the position before each, and after them all."""
    line = until_unseen(seen, line)
    line = line[: line.index(DRAW)] if DRAW in line else line
    return list(actions(seen, line)), seen.after_line(line)


def home(position):
    return Counter(card.face for cards in position.foundations for card in cards)


def covers(position, card):
    pile, index = position.locate(card)
    return len(position.cards(pile)) - 1 - index


def tops(position):
    return [cards[-1] for cards in position.columns if cards and cards[-1] not in position.unknown]


def would_play(position):
    def plays(card):
        heights = [len(pile) for pile in position.foundations[2 * card.suit :][:2]]
        return card.rank - 1 in heights or any(
            position.variant.builds(card, top) for top in tops(position)
        )

    return sum(map(plays, position.unknown))


def ranks_to_go(position, card):
    heights = [len(pile) for pile in position.foundations[2 * card.suit :][:2]]
    return min(card.rank - 1 - height for height in heights if height < card.rank)


def stays_down_for(position, card):
    waiting = {*position.unknown, *position.stock, *position.waste}
    assert card in tops(position)
    return sum(position.variant.builds(guest, card) for guest in waiting)


def is_true_of_the_next_moves(claim, steps):
    (seen, first), after = steps[0], steps[1][0]
    later = [
        (at.moved_cards(move)[0], HOME if move.target == HOME else at.cards(move.target)[-1:], move)
        for at, move in steps[1:]
    ]
    went, (card, *other) = [each[:2] for each in later], claim.cards
    is_bared = first.source != HOME and after.cards(first.source)[-1:] == (card,)
    return {
        Point.FREES_FOR_HOME: is_bared and (card, HOME) in went,
        Point.FREES_TO_BUILD: is_bared and (card, tuple(other)) in went,
        Point.FREES_FOR_SPACE: is_bared and (card, ()) in went,
        Point.PLACE_FOR: (card, tuple(other)) in went
        and set(other) <= set(tops(after))
        and (claim.pile == WASTE) == (card in seen.waste),
        Point.SPACE_FOR: claim.pile == first.source
        and not after.cards(claim.pile)
        and any((moved, move.target) == (card, claim.pile) for moved, _, move in later),
        Point.NEXT_HOME: (card, HOME) in went
        and card.face == (seen.moved_cards(first)[0].suit, seen.moved_cards(first)[0].rank + 1),
    }[claim.point]


def is_true_of_the_end(claim, steps, end):
    (seen, first), cards, pile, n = steps[0], claim.cards, claim.pile, claim.numbers
    along, builds = [*(at for at, _ in steps), end], seen.variant.builds
    checks = {
        Point.EMPTIES: lambda: (
            along[n[0] - 1].cards(pile) and not along[n[0]].cards(pile) and not end.cards(pile)
        ),
        Point.TURNS_UP: lambda: (
            end.face_down[pile.slot] == seen.face_down[pile.slot] - 1 and sum(end.face_down) == n[0]
        ),
        Point.SENDS_HOME: lambda: all(
            card.face in home(end) - home(seen) and end.locate(card)[0].zone is HOME.zone
            for card in cards
        ),
        Point.CLEARS_WASTE: lambda: n == (len(seen.waste) - len(end.waste), len(end.waste)),
        Point.DIGS: lambda: (
            covers(seen, cards[0]) > covers(end, cards[0]) == n[0]
            and ranks_to_go(end, cards[0]) == n[1] <= 2
        ),
        Point.UNCOVERS_HOST: lambda: (
            cards[0] in set(tops(end)) - set(tops(seen))
            and n[0] == sum(builds(guest, cards[0]) for guest in end.unknown) > 0
        ),
        Point.JOINS: lambda: (
            (end.cards(pile)[0], end.cards(pile)[-1]) == cards
            and all(builds(card, onto) for onto, card in pairwise(end.cards(pile)))
        ),
        Point.SAVES_FROM_WASTE: lambda: seen.waste[-1:] == cards and first.source == WASTE,
        Point.AWAITS: lambda: (
            ranks_to_go(end, cards[0]) == 0
            and n[0] == sum(card.face == cards[0].face for card in end.unknown) > 0
        ),
        Point.ODDS: lambda: n == (would_play(end), len(end.unknown), would_play(seen)),
    }
    check = checks.get(claim.point)
    return check() if check else is_true_of_the_next_moves(claim, steps)


def is_true_of_a_draw(claim, position, line):
    seen, cards, n = Observation(position).position, claim.cards, claim.numbers
    legal = [move for move in seen.legal_moves() if move != DRAW and move.source != HOME]
    then = next((move for move in line if move != DRAW), None)
    reached = position.after_line(line[: line.index(then)]) if then else None
    return {
        Point.NO_OTHER_MOVE: lambda: not legal,
        Point.KEEPS_SPACE: lambda: not seen.cards(claim.pile) and seen.waste[-1:] == cards,
        Point.KEEPS_DOWN: lambda: (
            ranks_to_go(seen, cards[0]) == 0 and stays_down_for(seen, cards[0]) == n[0] > 0
        ),
        Point.AVOIDS_COVERING: lambda: any(
            seen.moved_cards(move)[0] == cards[0] and cards[1] in seen.cards(move.target)
            for move in legal
            if move.target != HOME
        ),
        Point.REACHES: lambda: (
            len(drawn := line[: n[0] + (not position.stock)]) == drawn.count(DRAW)
            and position.after_line(drawn).waste[-1:] == cards
            and line[len(drawn)] != DRAW
        ),
        Point.THEN_HOME: lambda: (reached.waste[-1:], then) == (cards, Move(WASTE, HOME)),
        Point.THEN_BUILDS: lambda: (
            then.source == WASTE and (reached.waste[-1], reached.cards(then.target)[-1]) == cards
        ),
        Point.ONLY_SIDEWAYS: lambda: all(
            move.target != HOME
            and seen.variant.builds(*seen.cards(move.source)[-move.count - 1 :][1::-1])
            for move in legal
        ),
        Point.WASTE_IS_STUCK: lambda: (
            seen.waste[-1:] == cards and WASTE not in (move.source for move in legal)
        ),
        Point.ODDS: lambda: n[:2] == (would_play(seen), len(seen.unknown)),
    }[claim.point]()


def is_true_advantage(claim, better, worse):
    def breaks(position):
        columns = ([c for c in each if c not in position.unknown] for each in position.columns)
        pairs = (pair for column in columns for pair in pairwise(column))
        return sum(not position.variant.builds(card, onto) for onto, card in pairs)

    cards, n = claim.cards, claim.numbers
    return {
        Point.MORE_SPACES: lambda: (
            n == (better.columns.count(()), worse.columns.count(())) and n[0] > n[1]
        ),
        Point.MORE_HOME: lambda: all(card.face in home(better) - home(worse) for card in cards),
        Point.MORE_FROM_WASTE: lambda: set(cards) == set(worse.waste) - set(better.waste),
        Point.KEEPS_DOWN: lambda: (
            cards[0].face in home(worse) - home(better) and stays_down_for(better, cards[0]) == n[0]
        ),
        Point.LESS_COVERED: lambda: (
            n == (covers(better, cards[0]), covers(worse, cards[0]))
            and n[0] < n[1]
            and ranks_to_go(better, cards[0]) <= 2
        ),
        Point.BETTER_ODDS: lambda: (
            n == (would_play(better), len(better.unknown), would_play(worse)) and n[0] > n[2]
        ),
        Point.SHORTER_COLUMN: lambda: (
            better.cards(claim.pile) == cards and len(worse.cards(claim.pile)) > len(cards)
        ),
        Point.NOT_BURIED: lambda: covers(better, cards[0]) < covers(worse, cards[0]),
        Point.FEWER_BREAKS: lambda: breaks(better) < breaks(worse),
    }[claim.point]()


def test_every_claim_of_a_hint_is_true():
    for position, line in hints():
        seen = Observation(position).position
        steps, end = before_the_draw(seen, line)
        is_long_win = end.is_won and len(steps) > 12
        for claim in explain(position, line):
            if claim.point is Point.SOON_HOME:
                gone = steps[claim.numbers[0]][0].cards_home - seen.cards_home
                assert claim.numbers[1] == gone - (steps[0][1].target == HOME)
            elif is_long_win and claim.point not in NEXT_MOVES:
                assert is_true_of_the_end(claim, steps[:1], steps[1][0]), (claim, line)
            elif steps:
                assert is_true_of_the_end(claim, steps, end), (claim, line)
            else:
                assert is_true_of_a_draw(claim, position, line), (claim, line)


def test_every_claim_for_a_better_plan_is_true_and_the_slip_was_made():
    for seen, worse, better in rivals():
        (steps, worse_end), (_, better_end) = (before_the_draw(seen, x) for x in (worse, better))
        found = contrast(seen, worse, better)
        for claim in found.claims:
            assert is_true_advantage(claim, better_end, worse_end), (claim, worse, better)
        at, move = steps[0] if steps else (seen, DRAW)
        if move == DRAW:
            assert found[:2] == (Slip.DRAWS, ())
        elif move.target == HOME:
            assert found[:2] == (Slip.LIFTS, at.moved_cards(move))
        else:
            slip = Slip.BUILDS if at.cards(move.target) else Slip.FILLS_SPACE
            assert found[:2] == (slip, at.moved_cards(move)[:1] + at.cards(move.target)[-1:])


@pytest.mark.parametrize(
    ("worse", "better", "words"),
    [
        ("1-f d", "2-f d", "Sending the 2♥ home from column 1 takes"),
        ("w-f d", "2-f d", "Sending the 2♥ home from the waste takes"),
        ("1-f d", "3-1 1-4 1-f d", "Sending the 2♥ home so soon takes"),
        ("1-f d", "3-1 d", "Sending the 2♥ home takes"),
    ],
)
def test_slip_is_told_apart_from_a_like_move_of_the_better_plan(worse, better, words):
    twins = "waste: 2H / 2: KS 2H / 1: KC" if worse[0] == "w" else "1: KC 2H / 2: KS 2H"
    seen = Observation(table(f"foundations: AH / {twins} / 3: AS")).position
    assert slip_sentence(contrast(seen, moves(worse), moves(better)), 0.4, 0.2).startswith(words)


def test_twin_that_the_better_plan_builds_on_is_the_other_one():
    seen = Observation(table("1: KC 3D / 2: KS 4S / 3: 2H 4S")).position
    found = contrast(seen, moves("1-3 d"), moves("1-2 d"))
    assert slip_sentence(found, 0.4, 0.2).startswith("Putting the 3♦ on the 4♠ in column 3 takes")
    assert plan_sentence(seen, moves("1-2 d"), found.twin) == "3♦ on the other 4♠, draw."


def test_those_games_make_every_kind_of_claim_and_each_has_words():
    contrasts = [contrast(*each) for each in rivals()]
    claims = [claim for each in hints() for claim in explain(*each)]
    claims += [claim for each in contrasts for claim in each.claims]
    assert {claim.point for claim in claims} == set(Point)
    texts = [sentences([claim]) for claim in claims]
    texts += [slip_sentence(each, 0.38, 0.19) for each in contrasts]
    assert all(text.endswith(".") and not set(text) & set("{}") for text in texts)


def test_a_fair_reason_is_the_same_however_the_unseen_cards_lie():
    plans = [(at, line) for at, line in hints() if until_unseen(at, line) == line]
    for seed, (position, plan) in enumerate(random.Random(1).sample(plans, 200)):
        shuffled = with_unseen_cards_shuffled(position, seed)
        assert sentences(explain(shuffled, plan)) == sentences(explain(position, plan))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1: 9S / 2: TD", "1-2 d", "Column 1 is then empty, and can take any card."),
        ("foundations: AC / 1: KD 2C 9S / 2: TD", "1-2 1-f d", "This uncovers the 2♣, which goes"),
        ("1: 2C TS / 2: JD / waste: 9H", "1-2 w-2 d", "The 9♥ in the waste can then go on the 10♠"),
        ("1: 2C / waste: KS", "d", "Column 2 stays empty for a better use than the K♠."),
    ],
)
def test_reason_begins_with_what_the_move_is_for(text, line, words):
    assert sentences(explain(table(text), moves(line))).startswith(words)


def test_an_estimate_is_never_rounded_to_a_certainty():
    chances = (0, 0.004, 0.38, 0.996, 1)
    assert list(map(percent, chances)) == ["0%", "under 1%", "38%", "over 99%", "100%"]
