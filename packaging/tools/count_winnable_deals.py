"""Count the deals of each variant that can be won, for `resources/solver/winnable.json`.

Each answer is added to the journal. Run again with more seconds, it takes up only the open deals.
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.engine import VARIANTS, deal
from streets_qt.features.variants.difficulty import deal_counts
from streets_qt.solver import Budget, Verdict, solve

_TABLE: Final = Path("resources/solver/winnable.json")
_FIRST_DEAL: Final = 900_001


class Answer(NamedTuple):
    variant: str
    number: int
    seconds_allowed: float
    verdict: str


def decide(case: tuple[str, int], seconds: float) -> Answer:
    variant, number = case
    analysis = solve(deal(VARIANTS[variant], number), Budget(seconds=seconds))
    return Answer(variant, number, seconds, analysis.verdict.value)


def latest_answers(journal: Path) -> dict[tuple[str, int], Answer]:
    answers = (Answer(*json.loads(line)) for line in journal.read_text("utf-8").splitlines())
    return {(answer.variant, answer.number): answer for answer in answers}


def extend_journal(options: argparse.Namespace) -> None:
    settled = {
        case
        for case, answer in latest_answers(options.journal).items()
        if answer.verdict != Verdict.UNKNOWN.value or answer.seconds_allowed >= options.seconds
    }
    deals = range(_FIRST_DEAL, _FIRST_DEAL + options.deals)
    cases = [case for case in product(options.variant, deals) if case not in settled]
    with ProcessPoolExecutor(options.jobs) as pool:
        for answer in pool.map(partial(decide, seconds=options.seconds), cases):
            with options.journal.open("a", encoding="utf-8") as journal:
                print(json.dumps(answer), file=journal)


def write_table(journal: Path, deals: int) -> None:
    """Only the row of a variant whose every deal has been tried is written."""
    table = json.loads(_TABLE.read_text("utf-8")) if _TABLE.exists() else {}
    answers = latest_answers(journal).values()
    for name in VARIANTS:
        count = Counter(answer.verdict for answer in answers if answer.variant == name)
        if count.total() >= deals:
            table[name] = {verdict.value: count[verdict.value] for verdict in Verdict}
    _TABLE.write_text(json.dumps(table, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path)
    counted = [name for name, variant in VARIANTS.items() if deal_counts(variant)]
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, default=counted, metavar="NAME")
    parser.add_argument("--seconds", type=float, default=30, metavar="S", help="for each deal")
    parser.add_argument("--deals", type=int, default=500, help="of each variant")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    options.journal.touch()
    extend_journal(options)
    write_table(options.journal, options.deals)


if __name__ == "__main__":
    main()
