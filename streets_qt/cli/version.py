"""`streets-qt --version`."""

from importlib.metadata import version

from streets_qt.solver import build


def describe() -> str:
    solver = "compiled solver" if build.IS_COMPILED else "interpreted solver, which is the slow one"
    return f"streets-qt {version('streets-qt')} ({solver})"
