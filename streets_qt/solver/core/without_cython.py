"""Stands in for the `cython` module where the solver runs as plain Python."""

from contextlib import nullcontext

nogil = nullcontext()
compiled = False
