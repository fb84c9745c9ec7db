"""Prints the solver's answers to a few questions. With an argument, the solver is interpreted."""

import sys
from importlib.util import spec_from_file_location
from pathlib import Path

import streets_qt


class FromSource:
    @staticmethod
    def find_spec(name, path, target=None):
        if name.startswith("streets_qt.solver.core."):
            source = Path(streets_qt.__file__).parent.joinpath(*name.split(".")[1:])
            return spec_from_file_location(name, source.with_suffix(".py"))
        return None


def main():
    from streets_qt.engine import Observation, read_position
    from streets_qt.solver import Budget, solve
    from streets_qt.solver.build import IS_COMPILED
    from streets_qt.solver.fair.plans import plan_within
    from streets_qt.solver.prover.prover import formulas
    from streets_qt.solver.prover.relaxed_game import RelaxedGame
    from streets_qt.solver.searches import depth_first_search

    print(IS_COMPILED)
    for position in map(read_position, sys.stdin.read().split("\n\n")):
        analysis = solve(position, Budget(nodes=1500))
        print(analysis.verdict, analysis.nodes, *analysis.moves)
        search = depth_first_search(position, 200)
        search.run(500)
        print(search.positions, search.depth, search.board.key_a, search.board.key_b)
        print(*plan_within(Observation(position), 1500))
        for detail in formulas(position)[:1]:
            sat = RelaxedGame(position, detail).formula.solver()
            sat.begin([])
            sat.run(60_000)
            print(sat.conflicts, sat.clauses.work, sat.is_satisfied, sat.assignment.place(0))


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.meta_path.insert(0, FromSource)
        sys.modules["cython"] = None
    main()
