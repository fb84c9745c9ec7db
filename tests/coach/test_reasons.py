import random
from dataclasses import replace
from functools import cache
from itertools import chain, count, islice

import pytest

from streets_qt.coach.contrast import contrast
from streets_qt.coach.grade_words import chance_label, percent
from streets_qt.coach.plan_words import plan_sentence
from streets_qt.coach.reasons import explain, obvious_plan
from streets_qt.engine import STREETS, VARIANTS, Observation, deal
from streets_qt.engine.actions import action_ends
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.solver import solve
from streets_qt.solver.fair.plans import fair_game, plan_within
from tests.coach import reader
from tests.coach.games import second_pass
from tests.solver.examples import BUDGET, positions_along
from tests.solver.weak_player import weak_game
from tests.tables import case, moves, table, with_unseen_cards_shuffled

NODES = 600
FULL_COLUMNS = "2: 5D / 3: KC / 4: KS / 5: KS / 6: KH / 7: KH / 8: KD / 9: KD / 10: 5H"
HOUSE_RULES = [
    {"spaces": "kings", "building": "any-suit", "depth": 2, "passes": 3, "face_down": 1},
    {"spaces": "waste", "decks": 1, "depth": 3, "building": "other-suit", "runs": "same-suit"},
    {"spaces": "automatic", "passes": "unlimited", "decks": 1, "depth": 2, "take_back": True},
    {"decks": 3, "columns": 13, "depth": 5, "face_down": "alternate", "building": "any-suit"},
    {"base": "dealt", "wrap": True, "runs": "all", "building": "other-colour", "passes": 2},
    {"foundation_building": "other-colour", "building": "other-colour", "base": "7", "depth": 3},
    {"decks": 1, "layout": "steps", "depth": 1, "columns": 6, "face_down": "all", "draw": 2}
    | {"passes": "unlimited", "building": "any-suit", "spaces": "waste"},
    {"layout": "steps", "depth": 2, "face_down": 2, "draw": 3, "passes": "unlimited"}
    | {"building": "other-colour", "runs": "all", "spaces": "automatic"},
]
each_variant = pytest.mark.parametrize(
    "variant",
    [
        *(
            case(v, is_slow=name not in ("streets", "fortunes-favor", "klondike-by-threes"))
            for name, v in VARIANTS.items()
        ),
        *(case(house_rules(each), is_slow=n > 0) for n, each in enumerate(HOUSE_RULES)),
    ],
)


def hinted(position, line):
    return reader.Hinted(position, line, obvious_plan(Observation(position).position))


@cache
def hints(variant, first_deal=3):
    """A position and the rest of its line, at actions all along a fair game and a win."""
    openings = (deal(variant, number) for number in count(first_deal))
    position = next(each for each in openings if each.stock or solve(each, BUDGET).moves)
    lines = [(position, solve(position, BUDGET).moves)]
    for plan in islice(fair_game(position, nodes=NODES), 150):
        lines.append((position, plan))
        position = position.after_line(plan)
    found = [
        (along[at], line[at:])
        for position, line in lines
        for along in [positions_along(position, line)]
        for at in [0, *action_ends(position, line)][:-1]
    ]
    return found[:: 1 + len(found) // 100]


@each_variant
def test_every_sentence_of_a_hint_is_true(variant):
    for number in range(3, 13):  # In a hopeless deal, every hint may be too obvious for a reason.
        checks = [
            check
            for position, line in hints(variant, number)
            for check in hinted(position, line).check(explain(position, line).sentences)
        ]
        if checks:
            break
    assert [sentence for sentence, _, is_true in checks if not is_true] == []
    assert checks


@each_variant
def test_every_sentence_for_a_better_plan_is_true_and_the_slip_was_made(variant):
    game = weak_game(variant, 4)
    line = [move for turn in game.turns for move in turn.moves]
    if game.position.can_draw:  # The weak player never goes round the stock.
        line += chain.from_iterable(islice(fair_game(game.position, nodes=50), 12))
    along, read = positions_along(game.opening, line), set()
    for at in range(0, len(line), 1 + len(line) // 25):
        seen, played = Observation(along[at]).position, until_unseen(along[at], line[at:])
        plan = plan_within(Observation(seen), NODES) if seen.unknown or not at else ()
        for worse, better in ((played, plan), (plan, played)) if plan else ():
            found = contrast(seen, worse, better)
            assert reader.read(found.slip, reader.slips(seen, worse))[1], found.slip
            read.add(found.slip)
            if lesson := list(map(str, found.lesson)):
                most = 4 if lesson[1].startswith("The start") else None
                ends = (reader.Followed(seen, each, most).end for each in (better, worse))
                assert reader.read_case(*lesson, seen, *ends)[1], lesson
    assert read


def test_reader_finds_a_sentence_false_of_another_plan_or_under_other_rules():
    def is_true(position, better, worse):
        ends = (position.after_line(moves(each)) for each in (better, worse))
        case = "This plan leaves column 1 empty, ready for any card."
        return reader.read_case("Keep a column empty.", case, position, *ends)[1]

    position = table(f"1: AS / {FULL_COLUMNS}")
    assert (is_true(position, "1-f", ""), is_true(position, "", "1-f")) == (True, False)
    for spaces in ("kings", "waste"):
        assert not is_true(replace(position, variant=house_rules({"spaces": spaces})), "1-f", "")


@pytest.mark.parametrize(
    ("worse", "better", "words"),
    [
        ("1-f d", "2-f d", "Sending the 2♥ home from column 1"),
        ("w-f d", "2-f d", "Sending the 2♥ home from the waste"),
        ("1-f d", "3-1 1-4 1-f d", "Sending the 2♥ home so soon"),
        ("1-f d", "3-1 d", "Sending the 2♥ home"),
    ],
)
def test_slip_is_told_apart_from_a_like_move_of_the_better_plan(worse, better, words):
    twins = "waste: 2H / 2: KS 2H / 1: KC" if worse[0] == "w" else "1: KC 2H / 2: KS 2H"
    seen = Observation(table(f"foundations: AH / {twins} / 3: AS")).position
    assert contrast(seen, moves(worse), moves(better)).slip == words


def test_twin_that_the_better_plan_builds_on_is_the_other_one():
    seen = Observation(table("1: KC 3D / 2: KS 4S / 3: 2H 4S")).position
    found = contrast(seen, moves("1-3 d"), moves("1-2 d"))
    assert found.slip == "Putting the 3♦ on the 4♠ in column 3"
    assert plan_sentence(seen, moves("1-2 d"), found.twin) == "3♦ on the other 4♠, draw."


def test_a_fair_reason_is_the_same_however_the_unseen_cards_lie():
    lines = hints(STREETS) + hints(house_rules(HOUSE_RULES[0]))
    plans = [(at, line) for at, line in lines if until_unseen(at, line) == line]
    for seed, (position, plan) in enumerate(random.Random(1).sample(plans, 60)):
        assert explain(with_unseen_cards_shuffled(position, seed), plan) == explain(position, plan)


@pytest.mark.parametrize(
    ("text", "line"),
    [("1: AS", "1-f d"), ("1: 7C / waste: 6H", "w-1 d"), ("1: 7C / waste: 9H", "d")],
)
def test_an_obvious_hint_has_nothing_to_teach(text, line):
    assert explain(table(f"{text} / {FULL_COLUMNS}"), moves(line)).sentences == ()


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (
            "waste: 9H",
            "d",
            "Keep a column empty. Drawing leaves column 1 empty, ready for any card."
            " The obvious play, with 9♥ to a space, does not.",
        ),
        (
            "foundations: AC / 2: 3C 2C 9S",
            "2-1 2-f 2-f d",
            "This uncovers the 2♣, which goes home. Work towards the foundations."
            " This plan gets the 2♣ and 3♣ home. Drawing now would not.",
        ),
    ],
)
def test_a_hint_that_is_not_obvious_names_its_principle_and_the_cards(text, line, words):
    assert str(explain(table(f"{FULL_COLUMNS} / {text}"), moves(line))) == words


def test_a_reason_tells_which_twin_it_names():
    position = table(f"{FULL_COLUMNS} / foundations: AC / 2: 3C 2C 9S / 3: 2C KC")
    named = explain(position, moves("2-1 2-f 2-f d")).cards
    assert position.columns[1][1] in named and position.columns[2][0] not in named


def test_an_estimate_is_never_rounded_to_a_certainty():
    chances = (0, 0.004, 0.38, 0.996, 1)
    assert list(map(percent, chances)) == ["0%", "under 1%", "38%", "over 99%", "100%"]


def test_draws_in_a_row_are_jotted_down_as_one():
    plan = plan_sentence(second_pass("2C 3C 4C 2S 3S 7H"), moves("d d w-2 7-2"))
    assert plan == "draw on, 7♥ on 8♠, 6♣ on 7♥."


def test_only_a_replayed_win_and_a_proven_loss_are_worded_as_certain():
    figures = [chance_label(each).removeprefix("Chance ") for each in (0, 0.002, 0.998, 1)]
    assert figures == ["0%", "under 1%", "over 99%", "100%"]
