"""What releases since 1.0 (commit a4e9986) have offered to programs.

Add to these lists, and never take away. tests/storage and tests/model open the stored data.
"""

import dataclasses
import inspect
import json
from importlib.metadata import distribution

import pytest

from streets_qt import engine, solver
from streets_qt.cli import main
from tests.cli.commands import WINNABLE, save

NAMES = {
    engine: "FORTY_THIEVES STREETS VARIANTS IllegalMoveError Move Observation Position"
    " PositionError Variant deal read_position write_position",
    solver: "Analysis Budget Cancel Verdict fair_plan solve",
}
VARIANT_TITLES = {
    "streets": "Streets",
    "forty-thieves": "Forty Thieves",
    "josephine": "Josephine",
    "limited": "Limited",
    "maria": "Maria",
    "number-ten": "Number Ten",
    "rank-and-file": "Rank and File",
    "emperor": "Emperor",
    "indian": "Indian",
    "forty-and-eight": "Forty and Eight",
}
STATISTICS_KEYS = (
    "played won lost in_progress win_rate win_rate_interval current_streak best_streak clean_wins"
    " wins_with_undo aided_wins losses_known_winnable best_win_seconds median_win_seconds"
    " fewest_win_moves median_win_moves scored best_points mean_points best_dollars mean_dollars"
    " balance_dollars"
)
CSV_COLUMNS = (
    "id,variant,deal,kind,grade,counted,outcome,win,started,ended,seconds,moves,undos,aids,"
    "cards_home,known_winnable"
)


@pytest.mark.parametrize("package", NAMES, ids=lambda package: package.__name__)
def test_public_names_are_still_there(package):
    for name in NAMES[package].split():
        assert name in package.__all__ and hasattr(package, name)


@pytest.mark.parametrize(
    ("function", "in_order", "by_name_only"),
    [
        (engine.deal, "variant number", ""),
        (engine.read_position, "text", ""),
        (engine.write_position, "position", ""),
        (engine.Move.parse, "text", ""),
        (engine.Observation, "position", ""),
        (engine.Position.after, "self move", ""),
        (engine.Position.legal_moves, "self", ""),
        (solver.solve, "position budget", "cancel threads"),
        (solver.fair_plan, "observation", "cancel"),
        (solver.Budget, "", "seconds nodes"),
        (solver.Cancel, "", ""),
    ],
    ids=lambda value: getattr(value, "__qualname__", ""),
)
def test_arguments_keep_their_names_and_order_and_new_ones_are_optional(
    function, in_order, by_name_only
):
    signature, names = inspect.signature(function), in_order.split()
    assert list(signature.bind(*names).arguments) == names
    signature.bind(**dict.fromkeys(names + by_name_only.split()))


def test_public_members_still_work():
    position = engine.read_position(engine.write_position(WINNABLE).encode())
    cancel = solver.Cancel()
    analysis = solver.solve(position, solver.Budget(nodes=10_000), cancel=cancel)
    assert analysis.verdict is solver.Verdict.WINNABLE
    assert analysis.nodes >= 0 and analysis.seconds >= 0
    assert (
        solver.fair_plan(engine.Observation(position), cancel=cancel)[0] in position.legal_moves()
    )
    assert len({position, position.variant, engine.Observation(position), analysis.moves[0]}) == 4
    for move in analysis.moves:
        position = position.after(engine.Move.parse(str(move)))
    assert position.is_won
    assert not cancel.is_set()
    cancel.set()
    assert cancel.is_set()
    with pytest.raises(dataclasses.FrozenInstanceError):
        position.variant = engine.STREETS


def test_verdicts_variants_and_errors_keep_their_meaning():
    assert [verdict.value for verdict in solver.Verdict] == ["winnable", "lost", "unknown"]
    assert {each.name: each.title for each in engine.VARIANTS.values()}.items() >= (
        VARIANT_TITLES.items()
    )
    assert engine.VARIANTS["streets"] is engine.STREETS
    assert engine.VARIANTS["forty-thieves"] is engine.FORTY_THIEVES
    assert issubclass(engine.PositionError, ValueError)
    assert issubclass(engine.IllegalMoveError, ValueError)


def test_both_programs_are_still_installed():
    points = distribution("streets-qt").entry_points
    assert [points[name].load() for name in ("streets-qt", "streets-qt-gui")] == [main, main]


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("play", "FILE --variant --deal --data-dir"),
        ("deal", "--variant --deal"),
        ("solve", "FILE --variant --deal --seconds --nodes --jobs --json"),
        ("hint", "FILE --fair --seconds --nodes --json"),
        ("chance", "FILE --jobs --json"),
        ("review", "GAME --seconds --jobs --json"),
        ("puzzles", "--variant --json"),
        ("variants", "--json"),
        ("selfplay", "--variant --deal --jobs --json"),
        ("stats", "--variant --data-dir --json --csv"),
        ("", "--version"),
    ],
)
def test_commands_keep_their_flags(capsys, command, flags):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert set(flags.split()) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        (
            "solve game",
            {"file": str, "verdict": str, "moves": list, "nodes": int, "seconds": float},
        ),
        ("solve --variant maria --deal 1 --nodes 10", {"deal": str, "verdict": str}),
        ("hint game", {"file": str, "move": str, "moves": list, "reason": str, "verdict": str}),
        ("chance game", {"file": str, "chance": float, "calibrated": bool, "plans": list}),
        (
            "review game",
            {"accuracy": float, "summary": str, "decisions": list, "turning_point": dict},
        ),
        (
            "selfplay --variant forty-thieves --deal 1",
            {"deal": str, "won": bool, "moves": list, "cards_home": int, "seconds": float},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_json_keeps_its_keys_and_their_types(tmp_path, monkeypatch, capsys, words, keys):
    save(tmp_path, game=WINNABLE)
    monkeypatch.chdir(tmp_path)
    assert main([*words.split(), "--json"]) == 0
    row = json.loads(capsys.readouterr().out)
    assert {key: type(row.get(key)) for key in keys} == keys


def test_statistics_keep_their_keys_and_columns(tmp_path, capsys):
    main(["stats", "--json", "--data-dir", str(tmp_path)])
    figures = json.loads(capsys.readouterr().out)
    for name in VARIANT_TITLES:
        assert set(STATISTICS_KEYS.split()) <= figures[name].keys()
    main(["stats", "--csv", "--data-dir", str(tmp_path)])
    assert capsys.readouterr().out.startswith(CSV_COLUMNS)
