"""`streets-qt stats`: print the statistics. It only reads, so it works beside a running window."""

import io
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from statistics import fmean

from streets_qt.cli import BadInputError
from streets_qt.cli.arguments import add_data_dir, variant_name
from streets_qt.engine.record import WinKind, clock_text
from streets_qt.engine.variants import Scoring
from streets_qt.storage.database import database_path, default_data_dir, former_databases, reading
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.export import write_csv
from streets_qt.storage.history import EVERY_KIND, Selection
from streets_qt.storage.restore import restore
from streets_qt.storage.scores import Scores, scores
from streets_qt.storage.skills import NO_SKILL, RECENT_GAMES, SkillFigures, skill_figures
from streets_qt.storage.statistics import Figures, Report, Wins, distinct_titles, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", type=variant_name, metavar="V", help="only this variant")
    add_data_dir(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one object, keyed by variant name")
    form.add_argument("--csv", action="store_true", help="one row a game")


def run(arguments: Namespace) -> int:
    data_dir = arguments.data_dir or default_data_dir()
    variant = arguments.variant and arguments.variant.name
    path = database_path(data_dir)
    try:
        with named_errors(path), reading(path) as db:
            for former in former_databases(data_dir):
                if restore(db, former).was_damaged:
                    raise StorageError(Trouble.DAMAGED, former)
            if arguments.csv:
                output = io.StringIO()
                write_csv(db, Selection(variant, EVERY_KIND), output)
                text = output.getvalue()
            else:
                figures = report(db, Selection(variant))
                skills = {
                    name: skill_figures(db, Selection(name)) if name in figures.played else NO_SKILL
                    for name in figures.by_variant
                }
                points, dollars = (
                    scores(db, Selection(variant), dict.fromkeys(figures.played, scoring))
                    for scoring in (Scoring.STANDARD, Scoring.VEGAS)
                )
                scored = {name: (points[name], dollars[name]) for name in figures.played}
                text = (_as_json if arguments.json else _as_text)(figures, skills, scored)
    except StorageError as error:
        advice = " Open the game to rescue what it holds." * (error.trouble is Trouble.DAMAGED)
        raise BadInputError(f"{error}{advice}") from error
    print(text, end="")
    return 0


_COUNTS_HEADER = ("Games", "Played", "Won", "Lost")
_GAMES_HEADER = (*_COUNTS_HEADER, "Win rate", "95% interval", "Streak", "Best streak")
_WINS_HEADER = ("Wins only", "Best time", "Median time", "Fewest moves", "Median moves")
_KINDS_HEADER = ("Kinds of win", "Clean", "With undo", "Aided", "Losses known winnable")
_SKILL_HEADER = ("Skill", "Graded", "Accuracy", "You won", "Fair hints won", "Known winnable")
_SCORES_HEADER = ("Scores", "Scored", "Best points", "Mean points", "Best dollars", "Balance")

_Scored = Mapping[str, tuple[Scores, Scores]]
"""The points and the dollars of each variant that has been played."""


def _as_json(report: Report, skills: Mapping[str, SkillFigures], scored: _Scored) -> str:
    variants = {
        name: _fields(own)
        | _skill_fields(skills[name])
        | _score_fields(*scored.get(name, (Scores(), Scores())))
        for name, own in report.by_variant.items()
    }
    return json.dumps(variants) + "\n"


def _as_text(report: Report, skills: Mapping[str, SkillFigures], scored: _Scored) -> str:
    titles = distinct_titles(report.played)
    shown = {titles[name]: own for name, own in report.by_variant.items() if own.played}
    if len(shown) > 1:
        shown["All variants"] = report.overall
    won = {title: own for title, own in shown.items() if own.won}
    waiting = [titles[name] for name, own in report.by_variant.items() if own.in_progress]
    is_one_variant = len(report.by_variant) == 1
    score_rows = [
        (titles[name], *_scores(points, dollars))
        for name, (points, dollars) in scored.items()
        if points.finished and (is_one_variant or report.played[name].scoring is not Scoring.NONE)
    ]
    parts = [
        _table(_GAMES_HEADER, [(title, *_games(own)) for title, own in shown.items()])
        or "No finished games yet. A game counts once it is won, or given up for another deal.\n",
        _table(_KINDS_HEADER, [(title, *_kinds(own)) for title, own in shown.items()]),
        _table(_WINS_HEADER, [(title, *_records(own.wins)) for title, own in won.items()]),
        _table(_SCORES_HEADER, score_rows),
        _table(_SKILL_HEADER, [_skill(titles[n], own) for n, own in skills.items() if own.graded]),
        f"In progress: {', '.join(waiting)}\n" if waiting else "",
    ]
    return "\n".join(filter(None, parts))


def _fields(figures: Figures) -> dict[str, object]:
    return {
        "played": figures.played,
        "won": figures.won,
        "lost": figures.lost,
        "in_progress": figures.in_progress,
        "win_rate": figures.win_rate,
        "win_rate_interval": figures.interval,
        "current_streak": figures.current_streak,
        "best_streak": figures.best_streak,
        "clean_wins": figures.wins_by_kind[WinKind.CLEAN].games,
        "wins_with_undo": figures.wins_by_kind[WinKind.WITH_UNDO].games,
        "aided_wins": figures.wins_by_kind[WinKind.AIDED].games,
        "losses_known_winnable": figures.winnable_losses,
        "best_win_seconds": figures.wins.best_seconds,
        "median_win_seconds": figures.wins.median_seconds,
        "fewest_win_moves": figures.wins.fewest_moves,
        "median_win_moves": figures.wins.median_moves,
    }


def _skill_fields(skill: SkillFigures) -> dict[str, object]:
    return {
        "graded": skill.graded,
        "accuracy": _mean(skill.accuracies),
        "recent_accuracy": _mean(skill.accuracies[-RECENT_GAMES:]),
        "cards_home": _mean(skill.cards_home),
        "recent_cards_home": _mean(skill.cards_home[-RECENT_GAMES:]),
        "same_deals": skill.same_deals._asdict(),
        "mistakes": {kind.value: times for kind, times in skill.mistakes.items()},
        "principles": {each.value: tally.times for each, tally in skill.principles.items()},
        "favourites": skill.favourites,
    }


def _score_fields(points: Scores, dollars: Scores) -> dict[str, object]:
    return {
        "scored": len(points.finished),
        "best_points": points.best,
        "mean_points": _mean(points.finished),
        "best_dollars": dollars.best,
        "mean_dollars": _mean(dollars.finished),
        "balance_dollars": dollars.balance,
    }


def _scores(points: Scores, dollars: Scores) -> tuple[object, ...]:
    return len(points.finished), points.best, f"{points.mean:.0f}", dollars.best, dollars.balance


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 1) if values else None


def _skill(title: str, skill: SkillFigures) -> tuple[object, ...]:
    same = skill.same_deals
    counts = (f"{n} of {same.deals}" for n in (same.won, same.fair_hints_won, same.known_winnable))
    return title, skill.graded, _mean(skill.accuracies) or "-", *counts


def _games(figures: Figures) -> tuple[object, ...]:
    interval = "-".join(f"{bound:.0%}" for bound in figures.interval or ())
    counts = (figures.played, figures.won, figures.lost)
    return (
        *counts,
        f"{figures.win_rate:.1%}",
        interval,
        figures.current_streak,
        figures.best_streak,
    )


def _kinds(figures: Figures) -> tuple[object, ...]:
    wins = (figures.wins_by_kind[kind].games for kind in WinKind)
    return (*wins, f"{figures.winnable_losses} of {figures.lost}")


def _records(wins: Wins) -> tuple[object, ...]:
    times = (clock_text(seconds or 0) for seconds in (wins.best_seconds, wins.median_seconds))
    return (*times, wins.fewest_moves, f"{wins.median_moves:g}")


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Align names to the left and figures to the right. Without rows there is no table."""
    if not rows:
        return ""
    lines = [header, *([str(cell) for cell in row] for row in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) + "\n"
        for name, *cells in lines
    )
