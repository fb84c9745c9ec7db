"""`streets-qt hint`: give the next move and its reason."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli import arguments as options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="position text; - for stdin")
    parser.add_argument("--fair", action="store_true", help="see only what the player sees")
    options.add_budget(parser, default_seconds=2)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from streets_qt.cli.advice import advise
    from streets_qt.cli.batch import json_line, print_with_progress
    from streets_qt.solver import Budget

    positions = options.load_positions(arguments.files)
    budget = Budget(nodes=arguments.nodes) if arguments.nodes else Budget(seconds=arguments.seconds)

    def report(index: int) -> str:
        name = arguments.files[index]
        advice = advise(positions[index], None if arguments.fair else budget)
        if not arguments.json:
            return f"{name}: {advice}" if len(positions) > 1 else str(advice)
        moves = list(map(str, advice.plan))
        return json_line(
            file=name,
            move=moves[0] if moves else None,
            moves=moves,
            reason=advice.reason,
            verdict=advice.verdict and advice.verdict.value,
        )

    print_with_progress(map(report, range(len(positions))), len(positions))
    return 0
