import random
from dataclasses import replace
from functools import cache
from itertools import chain, count, islice

import pytest

from streets_qt.coach.contrast import contrast
from streets_qt.coach.grade_words import chance_label, percent, plan_sentence
from streets_qt.coach.reasons import explain
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.actions import action_ends
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.solver import solve
from streets_qt.solver.fair.plans import fair_game, plan_within
from tests.coach import reader
from tests.coach.games import second_pass
from tests.solver.examples import BUDGET, positions_along, with_unseen_cards_shuffled
from tests.solver.weak_player import weak_game
from tests.tables import case, moves, table

NODES = 600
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


@cache
def hints(variant):
    """A position and the rest of its line, at actions all along a fair game and a win."""
    openings = (deal(variant, number) for number in count(3))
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
def test_every_sentence_of_a_hint_is_true_at_the_time_that_it_names(variant):
    checks = [
        check
        for position, line in hints(variant)
        for check in reader.Hinted(position, line).check(explain(position, line))
    ]
    assert [sentence for sentence, _, is_true in checks if not is_true] == []
    assert len({pattern for _, pattern, _ in checks}) > 3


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
            for sentence in found.advantages:
                assert reader.read(sentence, reader.advantages(seen, worse, better))[1], sentence
    assert read


def test_reader_finds_a_sentence_false_at_another_time_or_under_other_rules():
    def verdicts(position, line, *sentences):
        return [bool(each[2]) for each in reader.Hinted(position, moves(line)).check(sentences)]

    dug = "the A♣ is uncovered, and a foundation is ready for it."
    position = table("1: AC 8H 9S / 2: TD")
    times = (f"By the next draw, {dug}", f"After this move, {dug}")
    assert verdicts(position, "1-2 1-2 d", *times) == [True, False]
    empty = "Column 1 is then empty, and can take any card."
    assert verdicts(table("1: AS"), "1-f d", empty) == [True]
    for spaces in ("kings", "waste"):
        position = replace(table("1: AS"), variant=house_rules({"spaces": spaces}))
        assert verdicts(position, "1-f d", empty) == [False]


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
    ("text", "line", "words"),
    [
        ("1: 9S / 2: TD", "1-2 d", "Column 1 is then empty, and can take any card."),
        ("foundations: AC / 1: KD 2C 9S / 2: TD", "1-2 1-f d", "This uncovers the 2♣, which goes"),
        ("1: 2C TS / 2: JD / waste: 9H", "1-2 w-2 d", "The 9♥ in the waste can then go on the 10♠"),
        ("1: 2C TS / 2: JD / waste: 9H KC", "1-2 w-3 w-2 d", "Later in the plan, the 9♥ goes on"),
        ("1: 2C / waste: KS", "d", "Column 2 stays empty for a better use than the K♠."),
    ],
)
def test_reason_begins_with_what_the_move_is_for(text, line, words):
    assert " ".join(explain(table(text), moves(line))).startswith(words)


def test_card_that_only_the_end_of_the_plan_uncovers_is_said_to_be_uncovered_then():
    position = deal(FORTY_THIEVES, 633597991).after_line(moves("3-f 9-f"))
    reason = " ".join(explain(position, moves("9-f 9-f 9-7 10-9 d")))
    assert "By the next draw, only one card is left on the 2♠" in reason
    assert "At that point, the 2♦ is uncovered" in reason


def test_an_estimate_is_never_rounded_to_a_certainty():
    chances = (0, 0.004, 0.38, 0.996, 1)
    assert list(map(percent, chances)) == ["0%", "under 1%", "38%", "over 99%", "100%"]


@pytest.mark.parametrize(("king", "is_praised"), [("5D KH", True), ("KH", False)])
def test_empty_column_that_takes_only_kings_is_praised_only_if_one_waits(king, is_praised):
    columns = f"1: 9S / 2: TD / 3: {king} / 4: 2C / 5: 2S / 6: 2H / 7: 2D"
    reason = " ".join(explain(table(columns, "klondike"), moves("1-2 d")))
    assert ("Column 1 is then empty" in reason) == is_praised


def test_draws_in_a_row_are_jotted_down_as_one():
    plan = plan_sentence(second_pass("2C 3C 4C 2S 3S 7H"), moves("d d w-2 7-2"))
    assert plan == "draw on, 7♥ on 8♠, 6♣ on 7♥."


def test_only_a_replayed_win_and_a_proven_loss_are_worded_as_certain():
    figures = [chance_label(each).removeprefix("Chance ") for each in (0, 0.002, 0.998, 1)]
    assert figures == ["0%", "under 1%", "over 99%", "100%"]
