"""The solver's benchmark: `python -m streets_qt.lab.solver --help`."""
