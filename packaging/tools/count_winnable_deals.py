"""Count the deals of each variant that can be won, for `resources/solver/winnable.json`.

Each answer is added to the journal, so a run that is stopped goes on from there. Run again with
more nodes, it takes up only the open deals.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from journal import add_entry, read_entries
from tqdm import tqdm

from streets_qt.engine import VARIANTS, deal
from streets_qt.features.variants.difficulty import DealCounts
from streets_qt.solver import Budget, Verdict, solve

_TABLE: Final = Path("resources/solver/winnable.json")
_FIRST_DEAL: Final = 900_001
_SECONDS_REPORTED: Final = (1, 5)


class Answer(NamedTuple):
    variant: str
    number: int
    nodes_allowed: int
    verdict: str
    seconds: float

    @property
    def is_decided(self) -> bool:
        return self.verdict != Verdict.UNKNOWN.value


def decide(case: tuple[int, str], nodes: int) -> Answer:
    number, variant = case
    began = time.process_time()
    analysis = solve(deal(VARIANTS[variant], number), Budget(nodes=nodes))
    seconds = round(time.process_time() - began, 3)
    return Answer(variant, number, nodes, analysis.verdict.value, seconds)


def read_journal(journal: Path) -> defaultdict[str, dict[int, Answer]]:
    """The latest answer for each deal of each variant."""
    answers: defaultdict[str, dict[int, Answer]] = defaultdict(dict)
    for answer in map(Answer._make, read_entries(journal)):
        answers[answer.variant][answer.number] = answer
    return answers


def extend_journal(options: argparse.Namespace) -> None:
    known = read_journal(options.journal)

    def is_due(number: int, variant: str) -> bool:
        answer = known[variant].get(number)
        return not answer or not (answer.is_decided or answer.nodes_allowed >= options.nodes)

    deals = range(_FIRST_DEAL, _FIRST_DEAL + options.deals)
    cases = [case for case in product(deals, options.variant) if is_due(*case)]
    with ProcessPoolExecutor(options.jobs) as pool:
        answers = pool.map(partial(decide, nodes=options.nodes), cases)
        for answer in tqdm(answers, total=len(cases), unit="deal"):
            add_entry(options.journal, answer)


def counts_of(answers: Collection[Answer]) -> DealCounts:
    count = Counter(answer.verdict for answer in answers)
    return DealCounts(**{verdict.value: count[verdict.value] for verdict in Verdict})


def row_of(title: str, answers: Collection[Answer]) -> str:
    counts = counts_of(answers)
    least, most = counts.winnable_share
    times = [answer.seconds for answer in answers if answer.is_decided]
    in_time = (sum(each <= limit for each in times) / len(answers) for limit in _SECONDS_REPORTED)
    cells = [title, *(f"{each:,}" for each in counts), f"{100 * least:.1f}–{most:.1%}"]
    return f"| {' | '.join([*cells, *(f'{share:.1%}' for share in in_time)])} |"


def report(journal: Path, variants: list[str]) -> None:
    """Prints each variant's row, and stores its counts unless more deals were counted before."""
    table, known = json.loads(_TABLE.read_text("utf-8")), read_journal(journal)
    print("| Variant | Won | Proven lost | Open | Can be won | Decided in 1 s | In 5 s |")
    for name in variants:
        answers = known[name].values()
        print(row_of(VARIANTS[name].title, answers))
        if len(answers) >= sum(table.get(name, {}).values()):
            table[name] = counts_of(answers)._asdict()
    rows = (f" {json.dumps(name)}: {json.dumps(table[name])}" for name in VARIANTS if name in table)
    _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path)
    parser.add_argument("--variant", nargs="+", choices=VARIANTS, default=VARIANTS, metavar="NAME")
    parser.add_argument("--nodes", type=int, default=6_000_000, help="for each deal")
    parser.add_argument("--deals", type=int, default=30, help="of each variant")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    options.journal.touch()
    extend_journal(options)
    report(options.journal, options.variant)


if __name__ == "__main__":
    main()
