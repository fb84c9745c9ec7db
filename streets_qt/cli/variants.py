"""`streets-qt variants`: list the variants."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli import arguments as options
from streets_qt.cli.output import print_json
from streets_qt.engine.text.house_rules import rules_line
from streets_qt.engine.variants import VARIANTS


def add_arguments(parser: ArgumentParser) -> None:
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    if arguments.json:
        print_json(
            {"name": v.name, "title": v.title, "options": v.options, "also_called": v.also_called}
            for v in VARIANTS.values()
        )
        return 0
    width = max(map(len, VARIANTS))
    print(f"{'Name':{width}}  How it differs from Forty Thieves")
    for name, variant in VARIANTS.items():
        print(f"{name:{width}}  {rules_line(variant)}".rstrip())
    return 0
