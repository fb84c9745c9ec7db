"""The benchmark's results as Markdown tables, with 95% intervals."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import ceil, floor, sqrt
from statistics import median, quantiles

from streets_qt.engine import VARIANTS
from streets_qt.lab.solver.trials import SECONDS, STOCK_SIZES, Kind, Result, Trial
from streets_qt.solver.grading import Grade
from streets_qt.storage.rates import wilson_interval


class _Figures:
    """One variant's results. A figure is empty where nothing was measured."""

    def __init__(self, results: Mapping[Trial, Result], variant: str) -> None:
        self.title = VARIANTS[variant].title
        self._results: dict[Kind, dict[int, Result]] = {kind: {} for kind in Kind}
        for trial, result in results.items():
            if trial.variant == variant:
                self._results[trial.kind][trial.deal] = result

    def games_won(self, kind: Kind) -> str:
        return _share(each["won"] for each in self._each(kind))

    def line_length(self) -> str:
        lengths = sorted(each["moves"] for each in self._each(Kind.SEARCH) if each["moves"])
        if not lengths:
            return ""
        middle, reach = (len(lengths) - 1) / 2, 0.98 * sqrt(len(lengths))
        low, high = max(floor(middle - reach), 0), min(ceil(middle + reach), len(lengths) - 1)
        return f"{median(lengths):g} ({lengths[low]}–{lengths[high]})"

    def speed(self) -> str:
        nodes = sum(each["nodes"] for each in self._each(Kind.SEARCH))
        seconds = sum(each["seconds"] for each in self._each(Kind.SEARCH))
        return f"{nodes / seconds / 1e6:.2f}" if seconds else ""

    def slow_hint(self) -> str:
        waits = [wait for each in self._each(Kind.FAIR) for wait in each["waits"]]
        return f"{quantiles(waits, n=20)[-1]:.3f} s" if len(waits) > 1 else ""

    def decided_openings(self) -> str:
        return _decided([each["verdict"] for each in self._each(Kind.SEARCH)])

    def decided_endings(self, stock: int) -> str:
        key = str(stock)
        return _decided([each[key] for each in self._each(Kind.ENDINGS) if key in each])

    def bounds(self) -> str:
        """From the fewest that the wins allow to the most that the proofs of loss allow."""
        deals = self._results[Kind.SEARCH]
        if not deals:
            return ""
        won, lost = len(self._proven("winnable")), len(self._proven("lost"))
        low = wilson_interval(won, len(deals)).low
        high = wilson_interval(len(deals) - lost, len(deals)).high
        return f"{floor(1000 * low) / 10:g}–{ceil(1000 * high) / 10:g}%"

    def fair_wins_of(self, grade: Grade) -> str:
        grades = self._results[Kind.GRADE]
        deals = [n for n in self._proven("winnable") if grades.get(n) == {"grade": grade.value}]
        wins = [self._results[Kind.FAIR][deal]["won"] for deal in deals]
        return f"{sum(wins)} of {len(wins)}" if wins else ""

    def _each(self, kind: Kind) -> Iterable[Result]:
        return self._results[kind].values()

    def _proven(self, verdict: str) -> set[int]:
        """By any trial: a game that fair play won is a replayed win too."""
        return {
            deal
            for kind in (*SECONDS, Kind.FAIR)
            for deal, each in self._results[kind].items()
            if each.get("verdict", "winnable" if each.get("won") else "unknown") == verdict
        }


_Column = tuple[str, Callable[[_Figures], str]]

_TABLES: Sequence[Sequence[_Column]] = (
    (
        *(
            (f"Wins in {s} s", partial(_Figures.games_won, kind=kind))
            for kind, s in SECONDS.items()
        ),
        ("Solvitaire's in 1 s", partial(_Figures.games_won, kind=Kind.SOLVITAIRE)),
        ("Won by fair hints", partial(_Figures.games_won, kind=Kind.FAIR)),
    ),
    (
        ("Median moves in a line", _Figures.line_length),
        ("Million positions a second", _Figures.speed),
        ("95 in 100 fair hints within", _Figures.slow_hint),
        ("Deals that can be won", _Figures.bounds),
    ),
    (
        ("Decided at the deal", _Figures.decided_openings),
        *(
            (f"With {stock} in the stock", partial(_Figures.decided_endings, stock=stock))
            for stock in STOCK_SIZES
        ),
    ),
    [(grade.value.title(), partial(_Figures.fair_wins_of, grade=grade)) for grade in Grade],
)


def tables(results: Mapping[Trial, Result]) -> str:
    variants = [_Figures(results, name) for name in dict.fromkeys(t.variant for t in results)]
    return "\n\n".join(filter(None, (_table(columns, variants) for columns in _TABLES)))


def _table(columns: Sequence[_Column], variants: Sequence[_Figures]) -> str:
    rows = [[each.title, *(figure(each) for _, figure in columns)] for each in variants]
    rows = [row for row in rows if any(row[1:])]
    head = [["Variant", *(title for title, _ in columns)], ["---"] * (len(columns) + 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in head + rows) if rows else ""


def _share(outcomes: Iterable[bool]) -> str:
    if not (each := list(outcomes)):
        return ""
    low, high = wilson_interval(sum(each), len(each))
    return f"{round(100 * sum(each) / len(each), 1):g}% ({100 * low:.0f}–{100 * high:.0f})"


def _decided(verdicts: Sequence[str]) -> str:
    if not verdicts:
        return ""
    share = _share(verdict != "unknown" for verdict in verdicts)
    return f"{share}; {verdicts.count('lost')} of {len(verdicts)} lost"
