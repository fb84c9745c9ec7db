"""`streets-qt stats`: print the statistics. It only reads, so it works beside a running window."""

import io
from argparse import ArgumentParser, Namespace
from pathlib import Path

from streets_qt.cli.arguments import BadInputError, variant_name


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", type=variant_name, metavar="V", help="only this variant")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where the games are kept")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one object, keyed by variant name")
    form.add_argument("--csv", action="store_true", help="one row a game")


def run(arguments: Namespace) -> int:
    from streets_qt.cli.stats_output import as_json, as_text
    from streets_qt.storage.database import database_path, default_data_dir, reading
    from streets_qt.storage.errors import StorageError, named_errors
    from streets_qt.storage.history import EVERY_KIND, Selection, all_entries, write_csv
    from streets_qt.storage.statistics import report

    data_dir = (arguments.data_dir or default_data_dir()).expanduser()
    variant = arguments.variant and arguments.variant.name
    path = database_path(data_dir)
    try:
        with named_errors(path):
            if data_dir.is_file():
                raise BadInputError(f"{data_dir}: --data-dir takes a directory, not a file")
            with reading(path) as db:
                if arguments.csv:
                    output = io.StringIO()
                    write_csv(all_entries(db, Selection(variant, EVERY_KIND)), output)
                    text = output.getvalue()
                else:
                    figures = report(db, Selection(variant))
                    text = as_json(figures) if arguments.json else as_text(figures)
    except StorageError as error:
        raise BadInputError(str(error)) from error
    print(text, end="")
    return 0
